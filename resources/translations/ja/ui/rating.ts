<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>AgreementPane</name>
    <message>
      <source>Average of the pairs</source>
      <translation>各組の平均</translation>
    </message>
    <message>
      <source>Between raters</source>
      <translation>評価者どうし</translation>
    </message>
    <message>
      <source>Correlations (Pearson's r), of single takes and of the mean of 5 or 10 by one learner. The raters' agreement with one another is the mark for the engine to reach. A dash means too few ratings. The engine's score is its own, before any calibration.</source>
      <translation>録音1件ごと、および同じ学習者の5件・10件の平均についての相関（ピアソンの r）です。評価者どうしの一致度が、エンジンの目標になります。「–」は評価が足りないことを示します。エンジンの点数は調整前のものです。</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>エンジン</translation>
    </message>
    <message>
      <source>Engine and raters</source>
      <translation>エンジンと評価者</translation>
    </message>
    <message>
      <source>Needs a second rater</source>
      <translation>評価者がもう1人必要です</translation>
    </message>
    <message>
      <source>No take in this language has been rated yet.</source>
      <translation>この言語の録音はまだ評価されていません。</translation>
    </message>
    <message>
      <source>Raters' mean</source>
      <translation>評価者の平均</translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one}と{other}</translation>
    </message>
  </context>
  <context>
    <name>BlindSession</name>
    <message>
      <source>Back</source>
      <translation>戻る</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>終了</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>もう一度聞く</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>スキップ</translation>
    </message>
    <message>
      <source>Take {place} of {total}</source>
      <translation>録音 {place} / {total}</translation>
    </message>
    <message>
      <source>Takes so far</source>
      <translation>これまでの録音</translation>
    </message>
    <message>
      <source>There are no more takes for you here.</source>
      <translation>残りの録音はありません。</translation>
    </message>
    <message>
      <source>This take cannot be played.</source>
      <translation>この録音は再生できません。</translation>
    </message>
    <message>
      <source>What did you hear?</source>
      <translation>何と聞こえましたか？</translation>
    </message>
  </context>
  <context>
    <name>CalibrationPane</name>
    <message>
      <source>Calibrate</source>
      <translation>調整する</translation>
    </message>
    <message>
      <source>Calibrate fits the overall score to your {takes} rated takes from {speakers} learners, and tests it. Nothing changes until you choose to use it.</source>
      <translation>学習者{speakers}人の評価済みの録音{takes}件に総合点を合わせ、効果を確かめます。「この調整を使う」を選ぶまでは何も変わりません。</translation>
    </message>
    <message>
      <source>Calibrated</source>
      <translation>調整後</translation>
    </message>
    <message>
      <source>Calibrating needs {least_takes} rated takes from {least_speakers} learners. So far: {takes} from {speakers}.</source>
      <translation>調整には、学習者{least_speakers}人の評価済みの録音が{least_takes}件必要です。現在は{speakers}人、{takes}件です。</translation>
    </message>
    <message>
      <source>Calibration progress</source>
      <translation>調整の進み具合</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>相関</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>エンジン</translation>
    </message>
    <message>
      <source>Error, in bands</source>
      <translation>誤差（段階）</translation>
    </message>
    <message>
      <source>It comes closer to your ratings. Using it changes the overall score of new and earlier takes, but no flag. You can undo it.</source>
      <translation>先生の評価により近くなります。使うと、これまでの録音と今後の録音の総合点が変わりますが、指摘は変わりません。あとで取り消せます。</translation>
    </message>
    <message>
      <source>It is closer on average, but tells good takes from poor ones less well, so it is not offered. More ratings may help.</source>
      <translation>平均では近づきますが、よい録音とそうでない録音を見分ける力が下がるため、この調整は使えません。評価を増やすと改善することがあります。</translation>
    </message>
    <message>
      <source>It is no closer to your ratings than chance would explain, so it is not offered. More ratings may help.</source>
      <translation>偶然の範囲を超える改善がなかったため、この調整は使えません。評価を増やすと改善することがあります。</translation>
    </message>
    <message>
      <source>Leave-one-speaker-out: each learner was scored by a fit to the others alone.</source>
      <translation>話者ごとの交差検証：各学習者の点数は、本人を除いたデータで調整して求めました。</translation>
    </message>
    <message>
      <source>Raters' mean</source>
      <translation>評価者の平均</translation>
    </message>
    <message>
      <source>Scores are calibrated, since {day}, to {takes} takes from {speakers} learners.</source>
      <translation>{day}から、学習者{speakers}人の録音{takes}件に合わせて点数を調整しています。</translation>
    </message>
    <message>
      <source>Scores are the engine's own.</source>
      <translation>点数は調整されていません。</translation>
    </message>
    <message>
      <source>Undo calibration</source>
      <translation>調整を取り消す</translation>
    </message>
    <message>
      <source>Update the takes on another scale ({count})</source>
      <translation>別の基準の録音を更新する（{count}件）</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>この調整を使う</translation>
    </message>
  </context>
  <context>
    <name>FigureTable</name>
    <message>
      <source>1 take</source>
      <translation>1件</translation>
    </message>
    <message>
      <source>10 takes</source>
      <translation>10件</translation>
    </message>
    <message>
      <source>5 takes</source>
      <translation>5件</translation>
    </message>
  </context>
  <context>
    <name>IntelligibilityPane</name>
    <message>
      <source>Correlation</source>
      <translation>相関</translation>
    </message>
    <message>
      <source>Engine's estimate</source>
      <translation>エンジンの推定</translation>
    </message>
    <message>
      <source>Intelligibility</source>
      <translation>了解度</translation>
    </message>
    <message>
      <source>Intelligibility is the share of words that two or more listeners got. With the script, it is the share of the text's words. Without it, the listeners' versions are compared with one another, which also suits a take that strayed from its text.</source>
      <translation>了解度は、2人以上の聞き手が聞き取れた単語の割合です。「原稿あり」は原稿の単語に対する割合です。「原稿なし」は聞き手の書き取りどうしを比べるので、原稿からそれた録音にも使えます。</translation>
    </message>
    <message>
      <source>Learner</source>
      <translation>学習者</translation>
    </message>
    <message>
      <source>Listeners</source>
      <translation>聞き手</translation>
    </message>
    <message>
      <source>Listeners understood {share:.0f}% of the words, on average.</source>
      <translation>聞き手は平均して単語の{share:.0f}%を聞き取れました。</translation>
    </message>
    <message>
      <source>No take in this language has been written down by two listeners yet.</source>
      <translation>この言語には、2人の聞き手が書き取った録音がまだありません。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>文</translation>
    </message>
    <message>
      <source>The engine's estimate and the listeners</source>
      <translation>エンジンの推定と聞き手</translation>
    </message>
    <message>
      <source>With script</source>
      <translation>原稿あり</translation>
    </message>
    <message>
      <source>Without</source>
      <translation>原稿なし</translation>
    </message>
  </context>
  <context>
    <name>ListenPane</name>
    <message>
      <source>Delete everything that this rater has rated and written down?</source>
      <translation>この評価者の評価と書き取りをすべて削除しますか？</translation>
    </message>
    <message>
      <source>Every learner</source>
      <translation>すべての学習者</translation>
    </message>
    <message>
      <source>Hear each take and press one key, from 1 (poor) to 5 (excellent). You see neither the learner's name nor the engine's score. Ten takes from each of ten learners are enough to test the engine and to calibrate it.</source>
      <translation>録音を聞き、1（不十分）から 5（とてもよい）のキーを押します。学習者の名前とエンジンの点数は表示されません。学習者10人の録音を10件ずつ評価すれば、エンジンの検証と調整ができます。</translation>
    </message>
    <message>
      <source>Hear each take without its text and type what you understood. Once two listeners have done so, the share of words that both got is its intelligibility. Do this before rating, which shows you the texts.</source>
      <translation>原稿を見ずに録音を聞き、聞き取れたとおりに入力します。2人が書き取ると、2人とも聞き取れた単語の割合が了解度になります。評価では原稿が表示されるので、書き取りを先に行ってください。</translation>
    </message>
    <message>
      <source>Rate pronunciation</source>
      <translation>発音を評価する</translation>
    </message>
    <message>
      <source>Rated by you: {count}</source>
      <translation>評価済み：{count}件</translation>
    </message>
    <message>
      <source>Remove this rater</source>
      <translation>この評価者を削除</translation>
    </message>
    <message>
      <source>Start rating</source>
      <translation>評価を始める</translation>
    </message>
    <message>
      <source>Start writing</source>
      <translation>書き取りを始める</translation>
    </message>
    <message>
      <source>Takes of</source>
      <translation>対象</translation>
    </message>
    <message>
      <source>Type or choose</source>
      <translation>入力または選択</translation>
    </message>
    <message>
      <source>Write down</source>
      <translation>書き取る</translation>
    </message>
    <message>
      <source>Written down by you: {count}</source>
      <translation>書き取り済み：{count}件</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>名前</translation>
    </message>
  </context>
  <context>
    <name>PraatButton</name>
    <message>
      <source>A TextGrid of the words and sounds, with the WAV beside it</source>
      <translation>単語と音の TextGrid を、WAV と一緒に保存します</translation>
    </message>
    <message>
      <source>Save for Praat</source>
      <translation>Praat 用に保存</translation>
    </message>
    <message>
      <source>Save for Praat…</source>
      <translation>Praat 用に保存…</translation>
    </message>
    <message>
      <source>Saved {grid} and {sound}.</source>
      <translation>{grid} と {sound} を保存しました。</translation>
    </message>
    <message>
      <source>{sound} is already there. Choose another name.</source>
      <translation>{sound} はすでにあります。別の名前を選んでください。</translation>
    </message>
  </context>
  <context>
    <name>RatingPage</name>
    <message>
      <source>Agreement</source>
      <translation>一致度</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>採点の調整</translation>
    </message>
    <message>
      <source>Classic engine</source>
      <translation>従来型エンジン</translation>
    </message>
    <message>
      <source>Engine</source>
      <translation>エンジン</translation>
    </message>
    <message>
      <source>Intelligibility</source>
      <translation>了解度</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>言語</translation>
    </message>
    <message>
      <source>Listen</source>
      <translation>聞く</translation>
    </message>
    <message>
      <source>Neural engine</source>
      <translation>ニューラルエンジン</translation>
    </message>
  </context>
  <context>
    <name>RatingSession</name>
    <message>
      <source>Excellent</source>
      <translation>とてもよい</translation>
    </message>
    <message>
      <source>Fair</source>
      <translation>ふつう</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>よい</translation>
    </message>
    <message>
      <source>Poor</source>
      <translation>不十分</translation>
    </message>
    <message>
      <source>Press 1 to 5 to rate. Space plays again, ← goes back and → skips.</source>
      <translation>1〜5 のキーで評価します。スペースで再生、← で戻り、→ でスキップします。</translation>
    </message>
    <message>
      <source>Rate pronunciation</source>
      <translation>発音を評価する</translation>
    </message>
    <message>
      <source>Weak</source>
      <translation>もう少し</translation>
    </message>
  </context>
  <context>
    <name>ReportDialog</name>
    <message>
      <source>About</source>
      <translation>対象</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>全期間</translation>
    </message>
    <message>
      <source>Between two dates</source>
      <translation>期間を指定</translation>
    </message>
    <message>
      <source>CSV: one row a take</source>
      <translation>CSV（録音1件につき1行）</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Excel workbook: learners, sounds, weeks and takes</source>
      <translation>Excel ブック（学習者、音、週別、録音）</translation>
    </message>
    <message>
      <source>First day</source>
      <translation>開始日</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>形式</translation>
    </message>
    <message>
      <source>Last day</source>
      <translation>終了日</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>メッセージ</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開く</translation>
    </message>
    <message>
      <source>Optional. It is printed on each learner's page.</source>
      <translation>省略できます。各学習者のページに印刷されます。</translation>
    </message>
    <message>
      <source>PDF, to print or hand out</source>
      <translation>PDF（印刷・配布用）</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>期間</translation>
    </message>
    <message>
      <source>Progress report</source>
      <translation>学習レポート</translation>
    </message>
    <message>
      <source>Save the report</source>
      <translation>レポートを保存</translation>
    </message>
    <message>
      <source>Saved {file}, but no take was recorded in that period.</source>
      <translation>{file} を保存しましたが、この期間の録音はありません。</translation>
    </message>
    <message>
      <source>Saved {file}.</source>
      <translation>{file} を保存しました。</translation>
    </message>
    <message>
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <source>The last 30 days</source>
      <translation>過去30日間</translation>
    </message>
    <message>
      <source>The last 7 days</source>
      <translation>過去7日間</translation>
    </message>
    <message>
      <source>The last 90 days</source>
      <translation>過去90日間</translation>
    </message>
    <message>
      <source>Writing the report</source>
      <translation>レポートを作成中</translation>
    </message>
    <message>
      <source>{name} (whole class)</source>
      <translation>{name}（クラス全体）</translation>
    </message>
  </context>
  <context>
    <name>Scatter</name>
    <message>
      <source>No learner has that many rated takes yet.</source>
      <translation>評価済みの録音がその数に達した学習者はまだいません。</translation>
    </message>
    <message>
      <source>Points: {count}. On the dashed line, both agree.</source>
      <translation>点の数：{count}。破線の上では両者が一致します。</translation>
    </message>
    <message>
      <source>Scatter plot</source>
      <translation>散布図</translation>
    </message>
    <message>
      <source>Takes in a point</source>
      <translation>1点あたりの録音数</translation>
    </message>
    <message>
      <source>What to plot</source>
      <translation>表示する内容</translation>
    </message>
    <message>
      <source>{one} and {other}</source>
      <translation>{one}と{other}</translation>
    </message>
  </context>
  <context>
    <name>TranscriptSession</name>
    <message>
      <source>Enter saves and goes on. With nothing typed, Enter plays again.</source>
      <translation>Enter で保存して次へ進みます。何も入力せずに Enter を押すと、もう一度再生します。</translation>
    </message>
    <message>
      <source>F5 plays at any time.</source>
      <translation>F5 でいつでも再生できます。</translation>
    </message>
    <message>
      <source>I understood nothing</source>
      <translation>何も聞き取れなかった</translation>
    </message>
    <message>
      <source>Type the words that you understood</source>
      <translation>聞き取れた言葉を入力</translation>
    </message>
    <message>
      <source>What you heard</source>
      <translation>聞き取った内容</translation>
    </message>
    <message>
      <source>Write down</source>
      <translation>書き取る</translation>
    </message>
  </context>
</TS>

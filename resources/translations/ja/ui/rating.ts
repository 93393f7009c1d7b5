<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>AgreementPane</name>
    <message>
      <source>1 means that two sets of marks rise and fall together exactly, and 0 that they are unrelated. The columns are for single takes, and for the average of 5 or 10 by one learner. A dash means too few ratings. The tutor's score is its own, untaught.</source>
      <translation>1 は二つの評価の上がり下がりが完全に一致すること、0 は無関係であることを表します。列は、録音 1 件ごとの値と、同じ学習者の 5 件・10 件の平均です。「–」は評価が足りないことを表します。アプリの点数は、学習前のものです。</translation>
    </message>
    <message>
      <source>Average of the pairs</source>
      <translation>各組の平均</translation>
    </message>
    <message>
      <source>Between raters</source>
      <translation>評価者どうし</translation>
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
      <source>The tutor and the raters</source>
      <translation>アプリと評価者</translation>
    </message>
    <message>
      <source>Tutor</source>
      <translation>アプリ</translation>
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
      <source>Done. There are no more takes for you.</source>
      <translation>完了しました。残りの録音はありません。</translation>
    </message>
    <message>
      <source>Done. Your answers are saved.</source>
      <translation>完了しました。回答は保存されています。</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>終了</translation>
    </message>
    <message>
      <source>Go on to {count} earlier takes</source>
      <translation>以前の録音 {count} 件に進む</translation>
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
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Every right, wrong or rating that you give teaches it.</source>
      <translation>先生がつけた正誤や評価のひとつひとつから学びます。</translation>
    </message>
    <message>
      <source>Finds those you marked wrong</source>
      <translation>先生が誤りとした録音を見つける</translation>
    </message>
    <message>
      <source>Finds those you rated under 3</source>
      <translation>先生が 3 未満とした録音を見つける</translation>
    </message>
    <message>
      <source>Gives the same mark as you</source>
      <translation>先生と同じ判定をする</translation>
    </message>
    <message>
      <source>How often the tutor agrees with you</source>
      <translation>アプリが先生と一致する割合</translation>
    </message>
    <message>
      <source>It goes on learning as you mark.</source>
      <translation>採点を続けると、さらに学びます。</translation>
    </message>
    <message>
      <source>It has enough marks to try, and will use them only if they help.</source>
      <translation>試すのに十分な採点があります。役に立つ場合にだけ使います。</translation>
    </message>
    <message>
      <source>It needs about {count} more marks.</source>
      <translation>あと {count} 件ほどの採点が必要です。</translation>
    </message>
    <message>
      <source>It needs at least {count} more marks.</source>
      <translation>少なくともあと {count} 件の採点が必要です。</translation>
    </message>
    <message>
      <source>It needs marks from {count} more learners.</source>
      <translation>あと {count} 人分の採点が必要です。</translation>
    </message>
    <message>
      <source>Learn from my marks now</source>
      <translation>今すぐ採点から学ばせる</translation>
    </message>
    <message>
      <source>Learning progress</source>
      <translation>学習の進み具合</translation>
    </message>
    <message>
      <source>Of two takes, scores higher the one that you did</source>
      <translation>二つの録音のうち、先生と同じほうを高く評価する</translation>
    </message>
    <message>
      <source>Overall scores follow {takes} of your marks, as of {day}. Flags stay as they are, and so does homework that has been scored.</source>
      <translation>総合点は、{day} 時点の先生の採点 {takes} 件に合わせてあります。指摘と、採点済みの宿題は変わりません。</translation>
    </message>
    <message>
      <source>Scores are the tutor's own.</source>
      <translation>点数はアプリ本来のものです。</translation>
    </message>
    <message>
      <source>Scores follow your earlier marks.</source>
      <translation>点数は先生の以前の採点に合わせてあります。</translation>
    </message>
    <message>
      <source>Takes still to be scored again since the update: {count}.</source>
      <translation>更新後の再採点を待っている録音：{count} 件。</translation>
    </message>
    <message>
      <source>Taught by you</source>
      <translation>学習後</translation>
    </message>
    <message>
      <source>The tutor comes within half a point of your rating on {count} takes in 100.</source>
      <translation>100 件中 {count} 件で、アプリと先生の評価の差は 0.5 点以内です。</translation>
    </message>
    <message>
      <source>The tutor gives the same mark as you on {count} takes in 100.</source>
      <translation>100 件中 {count} 件で、アプリは先生と同じ判定をします。</translation>
    </message>
    <message>
      <source>This holds for the {count} texts that you have marked.</source>
      <translation>対象は、先生が採点した {count} 件のテキストです。</translation>
    </message>
    <message>
      <source>To be fair, each learner was marked as if the tutor had never heard them.</source>
      <translation>公平を期して、どの学習者も、アプリが初めて聞く人として採点しました。</translation>
    </message>
    <message>
      <source>Untaught</source>
      <translation>学習前</translation>
    </message>
    <message>
      <source>Use the tutor's own scores</source>
      <translation>アプリ本来の点数に戻す</translation>
    </message>
    <message>
      <source>What it has learnt from your marks is not clearly better yet.</source>
      <translation>採点から学んだ結果は、まだはっきり良いとは言えません。</translation>
    </message>
    <message>
      <source>Within half a point of your rating</source>
      <translation>先生の評価との差が 0.5 点以内</translation>
    </message>
    <message>
      <source>Your marks and ratings so far: {marks}, from {learners} learners.</source>
      <translation>これまでの採点と評価：{learners} 人分、{marks} 件。</translation>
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
      <source>Hear each take and press one key, from 1 (poor) to 5 (excellent). You see neither the learner's name nor the tutor's score. Ten takes from each of ten learners show how well the tutor agrees with you, and begin to teach it.</source>
      <translation>録音を聞いて、1（悪い）から 5（とても良い）のキーを押します。学習者の名前もアプリの点数も表示されません。10 人分を 10 件ずつ評価すると、アプリとの一致の度合いが分かり、アプリに教え始めることができます。</translation>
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
    <message>
      <source>Teach the tutor</source>
      <translation>アプリに教える</translation>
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
      <source>CSV for scripts: one row a take</source>
      <translation>スクリプト用のCSV：録音ごとに1行</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Excel workbook: learners, homework, habits and takes</source>
      <translation>Excelブック：学習者、宿題、くせ、録音</translation>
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

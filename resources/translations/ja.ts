<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AdvicePanel</name>
    <message>
        <source>How to fix it</source>
        <translation>直し方</translation>
    </message>
    <message>
        <source>▶ Compare</source>
        <translation>▶ 聞き比べ</translation>
    </message>
    <message>
        <source>Drill the pair</source>
        <translation>ペアを練習</translation>
    </message>
    <message>
        <source>Drill this skill</source>
        <translation>この点を練習</translation>
    </message>
    <message>
        <source>Drill the word</source>
        <translation>単語を練習</translation>
    </message>
</context>
<context>
    <name>AgreementPane</name>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>No take in this language has been rated yet.</source>
        <translation>この言語の録音はまだ評価されていません。</translation>
    </message>
    <message>
        <source>Correlations (Pearson&apos;s r), of single takes and of the mean of 5 or 10 by one learner. The raters&apos; agreement with one another is the mark for the engine to reach. A dash means too few ratings. The engine&apos;s score is its own, before any calibration.</source>
        <translation>録音1件ごと、および同じ学習者の5件・10件の平均についての相関（ピアソンの r）です。評価者どうしの一致度が、エンジンの目標になります。「–」は評価が足りないことを示します。エンジンの点数は調整前のものです。</translation>
    </message>
    <message>
        <source>Engine and raters</source>
        <translation>エンジンと評価者</translation>
    </message>
    <message>
        <source>Raters&apos; mean</source>
        <translation>評価者の平均</translation>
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
        <source>Average of the pairs</source>
        <translation>各組の平均</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one}と{other}</translation>
    </message>
</context>
<context>
    <name>AssignSheet</name>
    <message>
        <source>{title} ({language}, items: {count})</source>
        <translation>{title}（{language}、{count}項目）</translation>
    </message>
    <message>
        <source>Save the assignment for learners</source>
        <translation>学習者用に宿題を保存</translation>
    </message>
    <message>
        <source>Saved {file}. Send it to your learners, who open it under Lessons.</source>
        <translation>{file} を保存しました。学習者に送り、「レッスン」から開いてもらってください。</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>宿題を出す</translation>
    </message>
    <message>
        <source>All learners</source>
        <translation>すべての学習者</translation>
    </message>
    <message>
        <source>Lenient</source>
        <translation>やさしめ</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Strict</source>
        <translation>厳しめ</translation>
    </message>
    <message>
        <source>The best take of each item</source>
        <translation>各項目の最高点の録音</translation>
    </message>
    <message>
        <source>The first take of each item</source>
        <translation>各項目の最初の録音</translation>
    </message>
    <message>
        <source>The last take of each item</source>
        <translation>各項目の最後の録音</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Strictness</source>
        <translation>判定の厳しさ</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>成績に使う録音</translation>
    </message>
    <message>
        <source>Learners on this computer see it at once. For others, save the file next.</source>
        <translation>このパソコンの学習者にはすぐに表示されます。ほかの学習者には、次に保存するファイルを渡してください。</translation>
    </message>
</context>
<context>
    <name>AssignmentsTab</name>
    <message>
        <source>Assignment</source>
        <translation>宿題</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>提出状況</translation>
    </message>
    <message>
        <source>No homework has been set for this class.</source>
        <translation>このクラスには宿題がまだありません。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状況</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Sounds right</source>
        <translation>正しく言えた音</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>ファイルから</translation>
    </message>
    <message>
        <source>Set homework…</source>
        <translation>宿題を出す…</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>回収</translation>
    </message>
    <message>
        <source>A folder of learners&apos; files…</source>
        <translation>提出ファイルのフォルダー…</translation>
    </message>
    <message>
        <source>One file…</source>
        <translation>ファイルを1つ…</translation>
    </message>
    <message>
        <source>A folder of phone recordings…</source>
        <translation>スマートフォンの録音のフォルダー…</translation>
    </message>
    <message>
        <source>Send and export</source>
        <translation>配布と書き出し</translation>
    </message>
    <message>
        <source>The assignment, for learners…</source>
        <translation>学習者用の宿題ファイル…</translation>
    </message>
    <message>
        <source>Comments, one file a learner…</source>
        <translation>コメント（学習者ごとに1ファイル）…</translation>
    </message>
    <message>
        <source>Gradebook of this assignment…</source>
        <translation>この宿題の成績表…</translation>
    </message>
    <message>
        <source>Gradebook of all the assignments…</source>
        <translation>すべての宿題の成績表…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>{title}, due {day}</source>
        <translation>{title}（期限 {day}）</translation>
    </message>
    <message>
        <source>Importing and scoring</source>
        <translation>取り込みと採点</translation>
    </message>
    <message>
        <source>Not handed in ({count} of {total}): {names}</source>
        <translation>未提出（{total}人中{count}人）：{names}</translation>
    </message>
    <message>
        <source>Everyone has handed in.</source>
        <translation>全員が提出しました。</translation>
    </message>
    <message>
        <source>Double-click a learner to hear the takes that count. An item not done is 0.</source>
        <translation>学習者をダブルクリックすると、成績に使う録音を聞けます。未実施の項目は0点です。</translation>
    </message>
    <message>
        <source>Japanese has no score here until you calibrate it under Ratings.</source>
        <translation>日本語の点数は、「評価」で採点を調整するまで表示されません。</translation>
    </message>
    <message>
        <source>Not handed in</source>
        <translation>未提出</translation>
    </message>
    <message>
        <source>Not scored yet</source>
        <translation>未採点</translation>
    </message>
    <message>
        <source>Rescore it under History.</source>
        <translation>「履歴」で再採点してください。</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>期限後に提出</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>提出済み</translation>
    </message>
    <message>
        <source>Collect homework</source>
        <translation>宿題を回収</translation>
    </message>
    <message>
        <source>Files read: {files}. Refused: {refused}. New takes: {takes}.</source>
        <translation>読み込んだファイル：{files}件、読み込めなかったファイル：{refused}件、新しい録音：{takes}件。</translation>
    </message>
    <message>
        <source>Not on a roster, so added as new: {names}. If one is a learner you already have, merge the two under Class.</source>
        <translation>名簿になかったため、新しく追加しました：{names}。すでにいる学習者と同じ人であれば、「クラス」で統合してください。</translation>
    </message>
    <message>
        <source>Save comments</source>
        <translation>コメントを保存</translation>
    </message>
    <message>
        <source>Files saved: {count}. Send each learner their own.</source>
        <translation>{count}件のファイルを保存しました。それぞれの学習者に送ってください。</translation>
    </message>
    <message>
        <source>You have not commented on or overruled any of these learners&apos; takes.</source>
        <translation>これらの学習者の録音には、コメントも判定の変更もまだありません。</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>成績表</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>{file} を保存しました。</translation>
    </message>
    <message>
        <source>Its takes stay, but its marks go, and nobody can hand it in any more.</source>
        <translation>録音は残りますが、成績は消え、以後は提出できなくなります。</translation>
    </message>
    <message>
        <source>Delete “{title}”?</source>
        <translation>「{title}」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>BeatPlot</name>
    <message>
        <source>Length bars</source>
        <translation>長さのグラフ</translation>
    </message>
    <message>
        <source>too short</source>
        <translation>短すぎ</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>長すぎ</translation>
    </message>
</context>
<context>
    <name>BlindSession</name>
    <message>
        <source>Takes so far</source>
        <translation>これまでの録音</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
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
        <source>Finish</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>There are no more takes for you here.</source>
        <translation>残りの録音はありません。</translation>
    </message>
    <message>
        <source>What did you hear?</source>
        <translation>何と聞こえましたか？</translation>
    </message>
    <message>
        <source>This take cannot be played.</source>
        <translation>この録音は再生できません。</translation>
    </message>
    <message>
        <source>Take {place} of {total}</source>
        <translation>録音 {place} / {total}</translation>
    </message>
</context>
<context>
    <name>CalibrationPane</name>
    <message>
        <source>Also adapt the non-native HMMs to the class (slower)</source>
        <translation>非母語話者の HMM もクラスに適応させる（時間がかかります）</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>調整する</translation>
    </message>
    <message>
        <source>Undo calibration</source>
        <translation>調整を取り消す</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Calibration progress</source>
        <translation>調整の進み具合</translation>
    </message>
    <message>
        <source>Calibrate fits the overall score to your {takes} rated takes from {speakers} learners, and tests it. Nothing changes until you choose to use it.</source>
        <translation>学習者{speakers}人の評価済みの録音{takes}件に総合点を合わせ、効果を確かめます。「この調整を使う」を選ぶまでは何も変わりません。</translation>
    </message>
    <message>
        <source>Calibrating needs {least_takes} rated takes from {least_speakers} learners. So far: {takes} from {speakers}.</source>
        <translation>調整には、学習者{least_speakers}人の評価済みの録音が{least_takes}件必要です。現在は{speakers}人、{takes}件です。</translation>
    </message>
    <message>
        <source>Scores are the engine&apos;s own.</source>
        <translation>点数は調整されていません。</translation>
    </message>
    <message>
        <source>Scores are calibrated, since {day}, to {takes} takes from {speakers} learners.</source>
        <translation>{day}から、学習者{speakers}人の録音{takes}件に合わせて点数を調整しています。</translation>
    </message>
    <message>
        <source>Update the takes on another scale ({count})</source>
        <translation>別の基準の録音を更新する（{count}件）</translation>
    </message>
    <message>
        <source>Raters&apos; mean</source>
        <translation>評価者の平均</translation>
    </message>
    <message>
        <source>It comes closer to your ratings. Using it changes the overall score of new and earlier takes, but no flag. You can undo it.</source>
        <translation>先生の評価により近くなります。使うと、これまでの録音と今後の録音の総合点が変わりますが、指摘は変わりません。あとで取り消せます。</translation>
    </message>
    <message>
        <source>It is no closer to your ratings than chance would explain, so it is not offered. More ratings may help.</source>
        <translation>偶然の範囲を超える改善がなかったため、この調整は使えません。評価を増やすと改善することがあります。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>この調整を使う</translation>
    </message>
    <message>
        <source>Leave-one-speaker-out: each learner was scored by a fit to the others alone.</source>
        <translation>話者ごとの交差検証：各学習者の点数は、本人を除いたデータで調整して求めました。</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>調整後</translation>
    </message>
    <message>
        <source>It is closer on average, but tells good takes from poor ones less well, so it is not offered. More ratings may help.</source>
        <translation>平均では近づきますが、よい録音とそうでない録音を見分ける力が下がるため、この調整は使えません。評価を増やすと改善することがあります。</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相関</translation>
    </message>
    <message>
        <source>Error, in bands</source>
        <translation>誤差（段階）</translation>
    </message>
</context>
<context>
    <name>ClassPages</name>
    <message>
        <source>Class overview</source>
        <translation>クラスの概要</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>学習者</translation>
    </message>
    <message>
        <source>Have practised</source>
        <translation>練習した人数</translation>
    </message>
    <message>
        <source>* Scored in another way, and left out of the class&apos;s averages.</source>
        <translation>* 採点方法が異なるため、クラスの平均には含めていません。</translation>
    </message>
    <message>
        <source>No practice was recorded in this period.</source>
        <translation>この期間の練習の記録はありません。</translation>
    </message>
    <message>
        <source>Average level</source>
        <translation>平均レベル</translation>
    </message>
    <message>
        <source>Too few recordings</source>
        <translation>録音が足りません</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>平均点</translation>
    </message>
    <message>
        <source>Too early for a trend</source>
        <translation>推移はまだ判定できません</translation>
    </message>
    <message>
        <source>From {low:.1f} to {high:.1f}</source>
        <translation>{low:.1f}〜{high:.1f}</translation>
    </message>
    <message>
        <source>At first, and lately</source>
        <translation>初めのころと最近</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>録音数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>To work on</source>
        <translation>課題の音</translation>
    </message>
</context>
<context>
    <name>ClassTab</name>
    <message>
        <source>Learners</source>
        <translation>学習者</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Last practice</source>
        <translation>最終練習日</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>時間（分）</translation>
    </message>
    <message>
        <source>Level (1–5)</source>
        <translation>レベル（1〜5）</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>点数の推移</translation>
    </message>
    <message>
        <source>Weakest sounds</source>
        <translation>苦手な音</translation>
    </message>
    <message>
        <source>Selected learners</source>
        <translation>選択した学習者</translation>
    </message>
    <message>
        <source>From a roster (CSV or Excel)…</source>
        <translation>名簿（CSV または Excel）から…</translation>
    </message>
    <message>
        <source>One learner…</source>
        <translation>1人ずつ…</translation>
    </message>
    <message>
        <source>Add learners</source>
        <translation>学習者を追加</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>レポート…</translation>
    </message>
    <message>
        <source>No learners yet. Choose “Add learners” to import your roster.</source>
        <translation>学習者がまだいません。「学習者を追加」から名簿を取り込んでください。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Double-click a learner to hear their takes.</source>
        <translation>学習者をダブルクリックすると、録音を聞けます。</translation>
    </message>
    <message>
        <source>* Leaves out takes from another engine or calibration.</source>
        <translation>* 別のエンジンや調整で採点した録音は含みません。</translation>
    </message>
    <message>
        <source>† Provisional: not calibrated to teachers&apos; ratings.</source>
        <translation>† 暫定値：先生の評価に合わせた調整をしていません。</translation>
    </message>
    <message>
        <source>Learners: {count}. No practice for a week: {idle}.</source>
        <translation>学習者は{count}人で、1週間練習していない人は{idle}人です。</translation>
    </message>
    <message>
        <source>Hardest sounds: {sounds}.</source>
        <translation>特に難しい音：{sounds}。</translation>
    </message>
    <message>
        <source>How often each was flagged in the latest takes.</source>
        <translation>最近の録音で、それぞれの音が指摘された割合です。</translation>
    </message>
    <message>
        <source>Of recorded speech. Takes: {count}.</source>
        <translation>録音した時間の合計です（{count}件）。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
    <message>
        <source>{days} days ago</source>
        <translation>{days}日前</translation>
    </message>
    <message>
        <source>A level needs five scored takes.</source>
        <translation>レベルの判定には、採点済みの録音が5件必要です。</translation>
    </message>
    <message>
        <source>Probably between {low:.1f} and {high:.1f}.</source>
        <translation>おそらく{low:.1f}〜{high:.1f}の範囲です。</translation>
    </message>
    <message>
        <source>A trend needs ten scored takes.</source>
        <translation>推移の判定には、採点済みの録音が10件必要です。</translation>
    </message>
    <message>
        <source>→ steady</source>
        <translation>→ 横ばい</translation>
    </message>
    <message>
        <source>Points out of 100: the latest {count} takes against the {count} before.</source>
        <translation>最近の{count}件と、その前の{count}件の差です（100点満点）。</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Well said.</source>
        <translation>よくできました。</translation>
    </message>
    <message>
        <source>For a higher score, say it again without the long pauses.</source>
        <translation>点数を上げるには、長い間を空けずにもう一度言ってみましょう。</translation>
    </message>
    <message>
        <source>“{word}” scored lowest. Click it, then press W to compare it.</source>
        <translation>点数がいちばん低かったのは「{word}」です。クリックしてから W キーを押すと、お手本と聞き比べられます。</translation>
    </message>
    <message>
        <source>For a higher score, press C to hear the model and then yourself, and copy its pace and melody.</source>
        <translation>点数を上げるには、C キーでお手本と自分の声を聞き比べて、速さと抑揚をまねしてみましょう。</translation>
    </message>
</context>
<context>
    <name>ComparisonSheet</name>
    <message>
        <source>Compare two rehearsals</source>
        <translation>2回の練習を比べる</translation>
    </message>
    <message>
        <source>The other rehearsal</source>
        <translation>比べる相手</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>よくなった</translation>
    </message>
    <message>
        <source>Nothing got clearly better.</source>
        <translation>はっきりよくなったところはありません。</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>悪くなった</translation>
    </message>
    <message>
        <source>Nothing got clearly worse.</source>
        <translation>はっきり悪くなったところはありません。</translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation>■ 停止</translation>
    </message>
    <message>
        <source>This talk against</source>
        <translation>比べる発表</translation>
    </message>
    <message>
        <source>Click a word or a sentence to hear it then, and now.</source>
        <translation>単語や文をクリックすると、前回、今回の順に再生します。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>前回</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>今回</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>The texts differ: only what both have is listed.</source>
        <translation>原稿が異なるため、共通する部分だけを表示しています。</translation>
    </message>
    <message>
        <source>Different engines scored them, so a change may be the engine’s.</source>
        <translation>採点したエンジンが異なるため、変化はその差によるものかもしれません。</translation>
    </message>
    <message>
        <source>A machine transcript can hide errors.</source>
        <translation>自動の文字起こしでは、誤りを見逃すことがあります。</translation>
    </message>
    <message>
        <source>Skipped sentences lower Pronunciation.</source>
        <translation>文を読み飛ばすと「発音」の点数が下がります。</translation>
    </message>
    <message>
        <source>Pronunciation</source>
        <translation>発音</translation>
    </message>
    <message>
        <source>Intelligibility (estimated)</source>
        <translation>了解度（推定）</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>流暢さ</translation>
    </message>
    <message>
        <source>Prosody</source>
        <translation>韻律</translation>
    </message>
    <message>
        <source>Completeness</source>
        <translation>読めた割合</translation>
    </message>
    <message>
        <source>Pace, in {unit}</source>
        <translation>速さ（{unit}）</translation>
    </message>
    <message>
        <source>Pauses in phrases, a minute</source>
        <translation>句の途中の間（回/分）</translation>
    </message>
    <message>
        <source>Monotone, % of the speech</source>
        <translation>単調な部分（%）</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>From {then:.0f} to {now:.0f}</source>
        <translation>{then:.0f}点 → {now:.0f}点</translation>
    </message>
    <message>
        <source>The audio file is missing.</source>
        <translation>音声ファイルが見つかりません。</translation>
    </message>
</context>
<context>
    <name>CorrectionDialog</name>
    <message>
        <source>Reading</source>
        <translation>読み</translation>
    </message>
    <message>
        <source>Pitch accent</source>
        <translation>アクセント</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Undo corrections</source>
        <translation>修正を取り消す</translation>
    </message>
    <message>
        <source>In hiragana or katakana.</source>
        <translation>ひらがなかカタカナで入力します。</translation>
    </message>
    <message>
        <source>In ARPAbet, with 1 after the stressed vowel: R EH1 D for “red”.</source>
        <translation>ARPAbet で入力し、強勢のある母音のあとに 1 を付けます。例：red は R EH1 D。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Correct the reading</source>
        <translation>読みを修正</translation>
    </message>
    <message>
        <source>As in the dictionary</source>
        <translation>辞書のとおり</translation>
    </message>
    <message>
        <source>0: no fall</source>
        <translation>0：平板（下がらない）</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong. The details are in {log}.</source>
        <translation>問題が発生しました。詳細は {log} にあります。</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>新しいクラス…</translation>
    </message>
    <message>
        <source>Rename this class…</source>
        <translation>このクラスの名前を変更…</translation>
    </message>
    <message>
        <source>Delete this class…</source>
        <translation>このクラスを削除…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>宿題</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Privacy and backup</source>
        <translation>プライバシーとバックアップ</translation>
    </message>
    <message>
        <source>Teacher’s desk</source>
        <translation>先生のページ</translation>
    </message>
    <message>
        <source>All learners</source>
        <translation>すべての学習者</translation>
    </message>
    <message>
        <source>Rename the class</source>
        <translation>クラス名を変更</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新しいクラス</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Delete the class {name}?</source>
        <translation>クラス「{name}」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Its learners, takes and homework stay, under All learners.</source>
        <translation>学習者、録音、宿題は「すべての学習者」に残ります。</translation>
    </message>
</context>
<context>
    <name>DetailsSheet</name>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Only a scored take has measures.</source>
        <translation>測定値があるのは、採点済みの録音だけです。</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Compute the slow measures</source>
        <translation>時間のかかる指標を計算</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>計算の進み具合</translation>
    </message>
    <message>
        <source>Use my own text…</source>
        <translation>自分の文章を使う…</translation>
    </message>
    <message>
        <source>A text file on your class’s subject, in English</source>
        <translation>授業の分野について英語で書かれたテキストファイル</translation>
    </message>
    <message>
        <source>Remove my text</source>
        <translation>自分の文章を削除</translation>
    </message>
    <message>
        <source>In-domain text: your own, of {count:,} words</source>
        <translation>分野の文章：自分のもの（{count:,}語）</translation>
    </message>
    <message>
        <source>In-domain text: the tutor’s</source>
        <translation>分野の文章：付属のもの</translation>
    </message>
    <message>
        <source>The slow measures are for English only.</source>
        <translation>時間のかかる指標は、英語でのみ計算できます。</translation>
    </message>
    <message>
        <source>In-domain text</source>
        <translation>分野の文章</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>Scored</source>
        <translation>採点済み</translation>
    </message>
    <message>
        <source>Not scored yet</source>
        <translation>未採点</translation>
    </message>
    <message>
        <source>No speech heard</source>
        <translation>声が聞こえません</translation>
    </message>
    <message>
        <source>Did not match the text</source>
        <translation>文と一致しません</translation>
    </message>
    <message>
        <source>Recording unusable</source>
        <translation>使えない録音です</translation>
    </message>
    <message>
        <source>Could not be scored</source>
        <translation>採点できませんでした</translation>
    </message>
    <message>
        <source>Untitled talk</source>
        <translation>無題の発表</translation>
    </message>
    <message>
        <source>talk, {length}</source>
        <translation>発表 {length}</translation>
    </message>
    <message>
        <source>classic engine</source>
        <translation>従来型エンジン</translation>
    </message>
    <message>
        <source>neural engine</source>
        <translation>ニューラルエンジン</translation>
    </message>
    <message>
        <source>teacher’s feedback</source>
        <translation>先生からの講評あり</translation>
    </message>
    <message>
        <source>Teacher: {comment}</source>
        <translation>先生：{comment}</translation>
    </message>
    <message>
        <source>Teacher’s score: {score:.0f}.</source>
        <translation>先生の点数は{score:.0f}点です。</translation>
    </message>
    <message>
        <source>The engine gave {score:.0f}.</source>
        <translation>エンジンの点数は{score:.0f}点でした。</translation>
    </message>
    <message>
        <source>Sounds that the teacher marked differently from the engine: {count}.</source>
        <translation>先生がエンジンの判定を変えた音が{count}個あります。</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>ファイルから</translation>
    </message>
    <message>
        <source>{seconds:.1f} s</source>
        <translation>{seconds:.1f}秒</translation>
    </message>
</context>
<context>
    <name>FigureTable</name>
    <message>
        <source>1 take</source>
        <translation>1件</translation>
    </message>
    <message>
        <source>5 takes</source>
        <translation>5件</translation>
    </message>
    <message>
        <source>10 takes</source>
        <translation>10件</translation>
    </message>
</context>
<context>
    <name>FindingList</name>
    <message>
        <source>Fix this first</source>
        <translation>まずここを直しましょう</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>直すところ</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>そのほか</translation>
    </message>
    <message>
        <source>No particular sound stood out as wrong.</source>
        <translation>特に気になる音はありませんでした。</translation>
    </message>
</context>
<context>
    <name>HeatMapTab</name>
    <message>
        <source>Sounds by learner</source>
        <translation>学習者別の音</translation>
    </message>
    <message>
        <source>The percentage of times that each sound was flagged, the hardest sound first. Blank: said too seldom to judge. Double-click a cell to hear those takes.</source>
        <translation>それぞれの音が指摘された割合（%）を、難しい音から順に示します。空欄は、回数が少なく判定できないものです。セルをダブルクリックすると、その録音を聞けます。</translation>
    </message>
    <message>
        <source>No scored takes in this language yet.</source>
        <translation>この言語には、採点済みの録音がまだありません。</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>{name}: flagged {flagged} of {said} times.</source>
        <translation>{name}：{said}回中{flagged}回指摘。</translation>
    </message>
</context>
<context>
    <name>HistoryList</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Your takes will appear here.</source>
        <translation>録音するとここに表示されます。</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>Learner</source>
        <translation>学習者</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Any language</source>
        <translation>すべての言語</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>すべての日付</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>過去7日間</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>過去30日間</translation>
    </message>
    <message>
        <source>Date range</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>開始日</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>終了日</translation>
    </message>
    <message>
        <source>Lowest score</source>
        <translation>点数の下限</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>点数の上限</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>さらに表示</translation>
    </message>
    <message>
        <source>Rescore with today&apos;s model…</source>
        <translation>現在のモデルで再採点…</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>No takes match.</source>
        <translation>条件に合う録音がありません。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Any lesson</source>
        <translation>すべてのレッスン</translation>
    </message>
    <message>
        <source>The latest {count} takes.</source>
        <translation>最新の{count}件です。</translation>
    </message>
    <message>
        <source>Takes: {count}.</source>
        <translation>録音は{count}件です。</translation>
    </message>
    <message>
        <source>Only with {sound} flagged  ✕</source>
        <translation>{sound} が指摘された録音のみ  ✕</translation>
    </message>
    <message>
        <source>takes: {count}</source>
        <translation>録音{count}件</translation>
    </message>
    <message>
        <source>mean {score:.0f}</source>
        <translation>平均{score:.0f}点</translation>
    </message>
    <message>
        <source>{teacher:.0f} (engine: {engine:.0f})</source>
        <translation>{teacher:.0f}（エンジン：{engine:.0f}）</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>ファイルから</translation>
    </message>
    <message>
        <source>calibrated</source>
        <translation>調整済み</translation>
    </message>
    <message>
        <source>Rescore</source>
        <translation>再採点</translation>
    </message>
    <message>
        <source>Rescored: {count}. Could not be rescored: {failed}.</source>
        <translation>{count}件を再採点しました。再採点できなかった録音は{failed}件です。</translation>
    </message>
    <message>
        <source>Every take that matches the filters is scored again, unless today&apos;s model and calibration scored it. Your comments, scores and flags stay. You can stop at any time.</source>
        <translation>条件に合う録音のうち、現在のモデルと調整で採点されていないものをすべて採点し直します。先生のコメント、点数、判定は残ります。いつでも中止できます。</translation>
    </message>
</context>
<context>
    <name>HomeworkPanel</name>
    <message>
        <source>Assignment</source>
        <translation>宿題</translation>
    </message>
    <message>
        <source>Hand in…</source>
        <translation>提出…</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Open an assignment or comments…</source>
        <translation>宿題やコメントを開く…</translation>
    </message>
    <message>
        <source>Save all my takes as one file…</source>
        <translation>自分の録音をすべて1つのファイルに保存…</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>宿題</translation>
    </message>
    <message>
        <source>Opening the file</source>
        <translation>ファイルを開いています</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>提出</translation>
    </message>
    <message>
        <source>Saved {file}. Now send it to your teacher.</source>
        <translation>{file} を保存しました。先生に送ってください。</translation>
    </message>
    <message>
        <source>That file holds takes. Import it at the teacher&apos;s desk.</source>
        <translation>このファイルには録音が入っています。先生のページで取り込んでください。</translation>
    </message>
    <message>
        <source>Those comments are for another learner.</source>
        <translation>このコメントは別の学習者あてです。</translation>
    </message>
    <message>
        <source>Has your teacher sent you a file? Open it under Files.</source>
        <translation>先生からファイルが届いたら、「ファイル」から開いてください。</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>{done} / {total} 完了</translation>
    </message>
    <message>
        <source>handed in {time}</source>
        <translation>{time} に提出</translation>
    </message>
    <message>
        <source>saved {time}</source>
        <translation>{time} に保存</translation>
    </message>
    <message>
        <source>due {day}</source>
        <translation>期限 {day}</translation>
    </message>
    <message>
        <source>your first take counts</source>
        <translation>最初の録音が成績になります</translation>
    </message>
    <message>
        <source>your best take counts</source>
        <translation>最高点の録音が成績になります</translation>
    </message>
    <message>
        <source>your last take counts</source>
        <translation>最後の録音が成績になります</translation>
    </message>
    <message>
        <source>Open a file from your teacher</source>
        <translation>先生からのファイルを開く</translation>
    </message>
    <message>
        <source>The file was not opened</source>
        <translation>ファイルを開けませんでした</translation>
    </message>
    <message>
        <source>The assignment is in your Homework tab. Practise it, then hand it in.</source>
        <translation>「宿題」タブに宿題を追加しました。練習してから提出してください。</translation>
    </message>
    <message>
        <source>New homework</source>
        <translation>新しい宿題</translation>
    </message>
    <message>
        <source>New takes: {count}.</source>
        <translation>新しい録音は{count}件です。</translation>
    </message>
    <message>
        <source>You already have everything in that file.</source>
        <translation>このファイルの内容は、すでにすべて取り込まれています。</translation>
    </message>
    <message>
        <source>Write your name and number as they are on your teacher&apos;s list. The file holds every take of this assignment, with its audio, and nothing else.</source>
        <translation>名前と番号は、先生の名簿のとおりに入力してください。ファイルに入るのは、この宿題のすべての録音（音声を含む）だけです。</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>ファイルを保存…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学籍番号</translation>
    </message>
    <message>
        <source>Save all my takes</source>
        <translation>自分の録音をすべて保存</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>{file} を保存しました。</translation>
    </message>
    <message>
        <source>Your teacher&apos;s comments</source>
        <translation>先生からのコメント</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>You said</source>
        <translation>発音した文</translation>
    </message>
    <message>
        <source>Teacher&apos;s score</source>
        <translation>先生の点数</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Your teacher checked this take.</source>
        <translation>先生がこの録音を確認しました。</translation>
    </message>
    <message>
        <source>To hear one again, choose it under History.</source>
        <translation>もう一度聞くには、「履歴」から選んでください。</translation>
    </message>
</context>
<context>
    <name>Housekeeping</name>
    <message>
        <source>The English voice is damaged.</source>
        <translation>英語の音声が壊れています。</translation>
    </message>
    <message>
        <source>The neural model is damaged, so its scores cannot be trusted.</source>
        <translation>ニューラルモデルが壊れているため、その点数は信頼できません。</translation>
    </message>
    <message>
        <source>The transcriber is damaged.</source>
        <translation>文字起こしモデルが壊れています。</translation>
    </message>
    <message>
        <source>Your takes are safe, and the tutor can score without it.</source>
        <translation>録音は無事です。これがなくても採点はできます。</translation>
    </message>
    <message>
        <source>Download it again</source>
        <translation>ダウンロードし直す</translation>
    </message>
    <message>
        <source>Only remove it</source>
        <translation>削除だけする</translation>
    </message>
</context>
<context>
    <name>IntelligibilityPane</name>
    <message>
        <source>Intelligibility is the share of words that two or more listeners got. With the script, it is the share of the text&apos;s words. Without it, the listeners&apos; versions are compared with one another, which also suits a take that strayed from its text.</source>
        <translation>了解度は、2人以上の聞き手が聞き取れた単語の割合です。「原稿あり」は原稿の単語に対する割合です。「原稿なし」は聞き手の書き取りどうしを比べるので、原稿からそれた録音にも使えます。</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>学習者</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Listeners</source>
        <translation>聞き手</translation>
    </message>
    <message>
        <source>Engine&apos;s estimate</source>
        <translation>エンジンの推定</translation>
    </message>
    <message>
        <source>Intelligibility</source>
        <translation>了解度</translation>
    </message>
    <message>
        <source>With script</source>
        <translation>原稿あり</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>原稿なし</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相関</translation>
    </message>
    <message>
        <source>The engine&apos;s estimate and the listeners</source>
        <translation>エンジンの推定と聞き手</translation>
    </message>
    <message>
        <source>No take in this language has been written down by two listeners yet.</source>
        <translation>この言語には、2人の聞き手が書き取った録音がまだありません。</translation>
    </message>
    <message>
        <source>Listeners understood {share:.0f}% of the words, on average.</source>
        <translation>聞き手は平均して単語の{share:.0f}%を聞き取れました。</translation>
    </message>
</context>
<context>
    <name>Interface</name>
    <message>
        <source>en</source>
        <comment>The code of this translation&apos;s language</comment>
        <translation>ja</translation>
    </message>
</context>
<context>
    <name>InterfaceChooser</name>
    <message>
        <source>Language of the interface</source>
        <translation>表示言語</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>システムの言語</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>Something went wrong. Please try again.</source>
        <translation>問題が発生しました。もう一度お試しください。</translation>
    </message>
</context>
<context>
    <name>LanguageBox</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>LearnerChooser</name>
    <message>
        <source>Current learner</source>
        <translation>現在の学習者</translation>
    </message>
    <message>
        <source>Add a learner…</source>
        <translation>学習者を追加…</translation>
    </message>
</context>
<context>
    <name>LearnerPages</name>
    <message>
        <source>Student no. {number}</source>
        <translation>学籍番号 {number}</translation>
    </message>
    <message>
        <source>Days practised</source>
        <translation>練習した日数</translation>
    </message>
    <message>
        <source>No practice was recorded in this period.</source>
        <translation>この期間の練習の記録はありません。</translation>
    </message>
    <message>
        <source>Likely {low:.1f} to {high:.1f}</source>
        <translation>推定範囲 {low:.1f}〜{high:.1f}</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Needs {count} recordings</source>
        <translation>録音が{count}件必要です</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>平均点</translation>
    </message>
    <message>
        <source>At first, and lately</source>
        <translation>初めのころと最近</translation>
    </message>
    <message>
        <source>Too early for a trend</source>
        <translation>推移はまだ判定できません</translation>
    </message>
    <message>
        <source>Last on {day}</source>
        <translation>最終練習日 {day}</translation>
    </message>
    <message>
        <source>The latest {shown} of {total}</source>
        <translation>{total}件中、最新の{shown}件</translation>
    </message>
    <message>
        <source>Teacher&apos;s comments</source>
        <translation>先生からのコメント</translation>
    </message>
    <message>
        <source>{day}, on “{text}”</source>
        <translation>{day}「{text}」について</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Progress through the lesson</source>
        <translation>レッスンの進み具合</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ 前へ</translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation>{number} / {count}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>次へ ›</translation>
    </message>
    <message>
        <source>Finish ›</source>
        <translation>終える ›</translation>
    </message>
    <message>
        <source>Leave the drill</source>
        <translation>ドリルをやめる</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>レッスンをやめる</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>● Record my voice</source>
        <translation>● 自分の声を録音</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>マイクの音量</translation>
    </message>
    <message>
        <source>Use an audio file…</source>
        <translation>音声ファイルを使う…</translation>
    </message>
    <message>
        <source>Remove my voice</source>
        <translation>自分の声を削除</translation>
    </message>
    <message>
        <source>Paste text</source>
        <translation>文章を貼り付け</translation>
    </message>
    <message>
        <source>Remove the item</source>
        <translation>項目を削除</translation>
    </message>
    <message>
        <source>▶ Listen</source>
        <translation>▶ 聞く</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>お手本の声</translation>
    </message>
    <message>
        <source>Reading (kana or ARPAbet) and accent are optional, and are for the whole item. For one word of a sentence, write {今日:きょう:1} or {read:R EH1 D} in the text.</source>
        <translation>読み（仮名または ARPAbet）とアクセントは省略でき、項目全体に適用されます。文中の1語だけに指定するには、{今日:きょう:1} や {read:R EH1 D} のように書きます。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>変更を破棄しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>アクセント</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation>■ 停止</translation>
    </message>
    <message>
        <source>My voice, {seconds:.1f} s</source>
        <translation>自分の声（{seconds:.1f}秒）</translation>
    </message>
    <message>
        <source>Tutor&apos;s voice</source>
        <translation>合成音声</translation>
    </message>
    <message>
        <source>Use an audio file</source>
        <translation>音声ファイルを使う</translation>
    </message>
</context>
<context>
    <name>LessonSummary</name>
    <message>
        <source>Items and scores</source>
        <translation>項目と点数</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>See my progress</source>
        <translation>上達の記録を見る</translation>
    </message>
    <message>
        <source>End of the drill</source>
        <translation>ドリル終了</translation>
    </message>
    <message>
        <source>End of the lesson</source>
        <translation>レッスン終了</translation>
    </message>
    <message>
        <source>Back to where I was</source>
        <translation>元の練習に戻る</translation>
    </message>
    <message>
        <source>Choose the next lesson</source>
        <translation>次のレッスンを選ぶ</translation>
    </message>
    <message>
        <source>You said {said} of {count}, with an average score of {mean:.0f}. Choose one to say it again.</source>
        <translation>{count}項目のうち{said}項目を練習し、平均は{mean:.0f}点でした。項目を選ぶと、もう一度練習できます。</translation>
    </message>
    <message>
        <source>Nothing has been scored yet. Choose an item to say it.</source>
        <translation>採点された項目はまだありません。練習する項目を選んでください。</translation>
    </message>
</context>
<context>
    <name>LessonsPage</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Delete “{title}”?</source>
        <translation>「{title}」を削除しますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The takes that you made of it stay in your history.</source>
        <translation>このレッスンの録音は履歴に残ります。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete the lesson</source>
        <translation>レッスンを削除</translation>
    </message>
</context>
<context>
    <name>LessonsTab</name>
    <message>
        <source>Your lessons</source>
        <translation>作成したレッスン</translation>
    </message>
    <message>
        <source>Write a lesson, or import one from text, CSV or Excel. The tutor&apos;s own lessons can be set under Homework.</source>
        <translation>レッスンを作成するか、テキスト、CSV、Excel から取り込んでください。付属のレッスンは「宿題」から出せます。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>In your voice</source>
        <translation>自分の声の項目</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>冒頭</translation>
    </message>
    <message>
        <source>New lesson…</source>
        <translation>新しいレッスン…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>取り込む…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Score a folder of recordings…</source>
        <translation>フォルダーの録音を採点…</translation>
    </message>
    <message>
        <source>Set as homework…</source>
        <translation>宿題にする…</translation>
    </message>
    <message>
        <source>Import a lesson</source>
        <translation>レッスンを取り込む</translation>
    </message>
    <message>
        <source>Delete “{title}”?</source>
        <translation>「{title}」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Homework that was set from it, and its takes, stay.</source>
        <translation>このレッスンから出した宿題と、その録音は残ります。</translation>
    </message>
</context>
<context>
    <name>LevelCard</name>
    <message>
        <source>Takes towards a level</source>
        <translation>レベル判定までの録音数</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>{band:.1f} of 5</source>
        <translation>{band:.1f} / 5</translation>
    </message>
    <message>
        <source>Probably between {low:.1f} and {high:.1f}</source>
        <translation>おそらく{low:.1f}〜{high:.1f}の範囲です</translation>
    </message>
    <message>
        <source>An estimate from your latest {takes} takes, not a teacher&apos;s grade.</source>
        <translation>最近の録音{takes}件からの推定で、先生による評価ではありません。</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>判定前</translation>
    </message>
    <message>
        <source>{have} of the {needed} takes that it needs</source>
        <translation>必要な録音{needed}件のうち{have}件</translation>
    </message>
    <message>
        <source>The scoring has changed, and earlier scores do not mix with the new ones.</source>
        <translation>採点方法が変わったため、以前の点数は新しい点数と合算しません。</translation>
    </message>
    <message>
        <source>One take&apos;s score is too noisy to give a level.</source>
        <translation>1回の点数はばらつきが大きく、レベルは判定できません。</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Homework</source>
        <translation>宿題</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Elementary</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>マイレッスン</translation>
    </message>
    <message>
        <source>Paste a text…</source>
        <translation>文章を貼り付ける…</translation>
    </message>
    <message>
        <source>{title}: {done} of {total} done</source>
        <translation>{title}：{total}件中{done}件完了</translation>
    </message>
    <message>
        <source>Set by your teacher. Only takes that you make from here count.</source>
        <translation>先生からの宿題です。ここから始めた録音だけが対象になります。</translation>
    </message>
    <message>
        <source>Texts that you pasted, newest first.</source>
        <translation>貼り付けた文章を新しい順に表示しています。</translation>
    </message>
    <message>
        <source>Nothing here yet. Paste a speech, a dialogue or a page of your textbook, and practise it sentence by sentence.</source>
        <translation>まだ何もありません。スピーチや会話、教科書の文章を貼り付けると、1文ずつ練習できます。</translation>
    </message>
    <message>
        <source>The commonest difficulties come first. Take a pair&apos;s quiz, then say it.</source>
        <translation>多くの人が苦手とする順に並んでいます。聞き取りクイズのあとで発音してみましょう。</translation>
    </message>
    <message>
        <source>The usual difficulties for your first language come first. Take a pair&apos;s quiz, then say it.</source>
        <translation>あなたの母語の話者が苦手とする順に並んでいます。聞き取りクイズのあとで発音してみましょう。</translation>
    </message>
    <message>
        <source>A lesson is done once each of its items has a scored take.</source>
        <translation>すべての項目が採点されると、そのレッスンは完了です。</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 完了</translation>
    </message>
    <message>
        <source>{said} of {total} said</source>
        <translation>{said} / {total} 練習済み</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>単語</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>ペア</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Overdue since {date}</source>
        <translation>期限切れ（{date}）</translation>
    </message>
    <message>
        <source>Due {date}</source>
        <translation>期限 {date}</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Quiz: {correct}/{asked}</source>
        <translation>クイズ：{correct}/{asked}</translation>
    </message>
    <message>
        <source>Listening quiz</source>
        <translation>聞き取りクイズ</translation>
    </message>
</context>
<context>
    <name>ListenBar</name>
    <message>
        <source>▶ Me</source>
        <translation>▶ 自分</translation>
    </message>
    <message>
        <source>Model, then me</source>
        <translation>お手本→自分</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>▶ Teacher</source>
        <translation>▶ 先生</translation>
    </message>
    <message>
        <source>▶ Model</source>
        <translation>▶ お手本</translation>
    </message>
    <message>
        <source>Compare “{part}”</source>
        <translation>「{part}」を聞き比べ</translation>
    </message>
</context>
<context>
    <name>ListenPane</name>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type or choose</source>
        <translation>入力または選択</translation>
    </message>
    <message>
        <source>Takes of</source>
        <translation>対象</translation>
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
        <source>Hear each take and press one key, from 1 (poor) to 5 (excellent). You see neither the learner&apos;s name nor the engine&apos;s score. Ten takes from each of ten learners are enough to test the engine and to calibrate it.</source>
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
        <source>Write down</source>
        <translation>書き取る</translation>
    </message>
    <message>
        <source>Every learner</source>
        <translation>すべての学習者</translation>
    </message>
    <message>
        <source>Rated by you: {count}</source>
        <translation>評価済み：{count}件</translation>
    </message>
    <message>
        <source>Written down by you: {count}</source>
        <translation>書き取り済み：{count}件</translation>
    </message>
    <message>
        <source>Delete everything that this rater has rated and written down?</source>
        <translation>この評価者の評価と書き取りをすべて削除しますか？</translation>
    </message>
</context>
<context>
    <name>LiveWaveform</name>
    <message>
        <source>Live waveform</source>
        <translation>録音中の波形</translation>
    </message>
</context>
<context>
    <name>Lock</name>
    <message>
        <source>Teacher&apos;s password</source>
        <translation>先生のパスワード</translation>
    </message>
    <message>
        <source>The desk is locked</source>
        <translation>先生のページはロックされています</translation>
    </message>
    <message>
        <source>Learners will find their homework under Lessons.</source>
        <translation>学習者の宿題は「レッスン」にあります。</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロックを解除</translation>
    </message>
    <message>
        <source>That password is wrong.</source>
        <translation>パスワードが違います。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Teacher’s desk</source>
        <translation>先生のページ</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Presentations</source>
        <translation>発表</translation>
    </message>
    <message>
        <source>Pronunciation Tutor</source>
        <translation>発音チューター</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
</context>
<context>
    <name>MarkedText</name>
    <message>
        <source>The text of the talk</source>
        <translation>発表の原稿</translation>
    </message>
    <message>
        <source>Up and down play each sentence, and left and right each marked part.</source>
        <translation>上下キーで文を、左右キーで印のついた部分を順に再生します。</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>A PDF needs Qt&apos;s system libraries: {0}.</source>
        <translation>PDF の作成には Qt のシステムライブラリが必要です：{0}。</translation>
    </message>
    <message>
        <source>A comment can have at most {0} characters.</source>
        <translation>コメントは{0}文字以内にしてください。</translation>
    </message>
    <message>
        <source>A gradebook&apos;s name must end in .xlsx or .csv: {0}</source>
        <translation>成績表のファイル名は .xlsx か .csv で終わる必要があります：{0}</translation>
    </message>
    <message>
        <source>A learner needs a name.</source>
        <translation>学習者の名前を入力してください。</translation>
    </message>
    <message>
        <source>A name can have at most {0} characters.</source>
        <translation>名前は{0}文字以内にしてください。</translation>
    </message>
    <message>
        <source>A rater needs a name of 1 to {0} characters.</source>
        <translation>評価者の名前は1〜{0}文字で入力してください。</translation>
    </message>
    <message>
        <source>A rating is from 1 to 5.</source>
        <translation>評価は1〜5で付けてください。</translation>
    </message>
    <message>
        <source>A reading can have at most {0} characters.</source>
        <translation>読みは{0}文字以内にしてください。</translation>
    </message>
    <message>
        <source>A reading cannot begin with ー.</source>
        <translation>読みを「ー」で始めることはできません。</translation>
    </message>
    <message>
        <source>A score runs from 0 to 100.</source>
        <translation>点数は0〜100で付けてください。</translation>
    </message>
    <message>
        <source>A talk with no script needs the transcriber: run `tutor models install`, or give the script.</source>
        <translation>原稿のない発表には文字起こしモデルが必要です。`tutor models install` を実行するか、原稿を入力してください。</translation>
    </message>
    <message>
        <source>A time limit must be above 0, and no more than a day.</source>
        <translation>制限時間は0より長く、1日以内にしてください。</translation>
    </message>
    <message>
        <source>A word with fixed phones has no text.</source>
        <translation>発音を指定した単語につづりがありません。</translation>
    </message>
    <message>
        <source>A {0} needs at least {1} characters.</source>
        <translation>{0}は{1}文字以上にしてください。</translation>
    </message>
    <message>
        <source>Among how many words the everyday model hesitates, on average.</source>
        <translation>日常英語のモデルが、次の単語を平均何語の中から迷うか。</translation>
    </message>
    <message>
        <source>Among how many words the in-domain model hesitates, on average.</source>
        <translation>分野のモデルが、次の単語を平均何語の中から迷うか。</translation>
    </message>
    <message>
        <source>Another copy of the tutor is busy with {0}. Try again.</source>
        <translation>別に起動しているこのアプリが {0} を使用中です。もう一度お試しください。</translation>
    </message>
    <message>
        <source>At {0} MB this is too much for one bundle. Use a backup.</source>
        <translation>{0} MB あり、1つの受け渡しファイルには大きすぎます。バックアップを使ってください。</translation>
    </message>
    <message>
        <source>Calibrating needs {0} rated takes from {1} learners; there are {2} from {3}.</source>
        <translation>調整には、学習者{1}人の評価済みの録音が{0}件必要です。現在は{3}人、{2}件です。</translation>
    </message>
    <message>
        <source>Cannot change {0}: {1}.</source>
        <translation>{0} を変更できません：{1}。</translation>
    </message>
    <message>
        <source>Cannot delete {0}: {1}.</source>
        <translation>{0} を削除できません：{1}。</translation>
    </message>
    <message>
        <source>Cannot download {0} from {1}: {2}.</source>
        <translation>{1} から {0} をダウンロードできません：{2}。</translation>
    </message>
    <message>
        <source>Cannot keep data in {0}: {1}.</source>
        <translation>{0} にデータを保存できません：{1}。</translation>
    </message>
    <message>
        <source>Cannot read {0}: {1}.</source>
        <translation>{0} を読み込めません：{1}。</translation>
    </message>
    <message>
        <source>Cannot restore {0}: {1}.</source>
        <translation>{0} を復元できません：{1}。</translation>
    </message>
    <message>
        <source>Cannot save a take in {0}: {1}.</source>
        <translation>{0} に録音を保存できません：{1}。</translation>
    </message>
    <message>
        <source>Cannot save the settings: {0}.</source>
        <translation>設定を保存できません：{0}。</translation>
    </message>
    <message>
        <source>Cannot save the take in {0}: {1}.</source>
        <translation>{0} に録音を保存できません：{1}。</translation>
    </message>
    <message>
        <source>Cannot save {0}: {1}.</source>
        <translation>{0} を保存できません：{1}。</translation>
    </message>
    <message>
        <source>Cannot use {0}: {1}.</source>
        <translation>{0} を使用できません：{1}。</translation>
    </message>
    <message>
        <source>Cannot write a PDF in {0}.</source>
        <translation>{0} に PDF を書き込めません。</translation>
    </message>
    <message>
        <source>Cannot write in {0}. Allow writing there, or set TUTOR_HOME to another folder.</source>
        <translation>{0} に書き込めません。書き込みを許可するか、TUTOR_HOME に別のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Cannot write to {0}: {1}.</source>
        <translation>{0} に書き込めません：{1}。</translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation>{0} を書き込めません：{1}。</translation>
    </message>
    <message>
        <source>Checks of confusable pairs passed, from 1 (under 70%) to 4 (90% or more).</source>
        <translation>まぎらわしい音のペアの正解率。1（70%未満）〜4（90%以上）。</translation>
    </message>
    <message>
        <source>Everyday perplexity, raised for the words that it lacks.</source>
        <translation>日常英語のパープレキシティを、未知語の分だけ補正した値。</translation>
    </message>
    <message>
        <source>Excel has rounded this number. Save the roster as .xlsx.</source>
        <translation>この番号は Excel によって丸められています。名簿を .xlsx で保存してください。</translation>
    </message>
    <message>
        <source>Extra sounds recognised, as a share of the text&apos;s sounds.</source>
        <translation>余分に認識された音の、文の音の数に対する割合。</translation>
    </message>
    <message>
        <source>Give readings either in {braces} or in their own columns, not both.</source>
        <translation>読みは、波かっこ {braces} の中か専用の列の、どちらか一方に書いてください。</translation>
    </message>
    <message>
        <source>How fast the sound changes from one 10 ms frame to the next.</source>
        <translation>10ミリ秒のフレームごとに、音が変化する速さ。</translation>
    </message>
    <message>
        <source>How much morae or syllables differ in length, in seconds.</source>
        <translation>拍や音節の長さのばらつき（秒）。</translation>
    </message>
    <message>
        <source>How much that speed of change varies: its standard deviation.</source>
        <translation>その変化の速さのばらつき（標準偏差）。</translation>
    </message>
    <message>
        <source>How much that speed of change varies: its variance.</source>
        <translation>その変化の速さのばらつき（分散）。</translation>
    </message>
    <message>
        <source>How much the loudness varies, in decibels.</source>
        <translation>声の大きさのばらつき（デシベル）。</translation>
    </message>
    <message>
        <source>How much the pitch varies, in semitones. Low is monotone.</source>
        <translation>声の高さのばらつき（半音）。小さいほど単調です。</translation>
    </message>
    <message>
        <source>How unexpected the wording is for the in-domain text, in bits a word.</source>
        <translation>分野の文章から見た、言い回しの意外さ（1語あたりのビット数）。</translation>
    </message>
    <message>
        <source>How unexpected the wording is in everyday English, in bits a word.</source>
        <translation>日常英語から見た、言い回しの意外さ（1語あたりのビット数）。</translation>
    </message>
    <message>
        <source>How well the speech fits any run of sounds under the native model.</source>
        <translation>母語話者モデルでの、任意の音の並びに対する適合度。</translation>
    </message>
    <message>
        <source>How well the speech fits the text under the model adapted to learners.</source>
        <translation>学習者に適応させたモデルでの、文に対する適合度。</translation>
    </message>
    <message>
        <source>How well the speech fits the text under the native model. Higher is closer.</source>
        <translation>母語話者モデルでの、文に対する適合度。大きいほど近い発音です。</translation>
    </message>
    <message>
        <source>In the sentence that begins “{0}”: {1}</source>
        <translation>「{0}」で始まる文：{1}</translation>
    </message>
    <message>
        <source>In this class that number is {0}&apos;s.</source>
        <translation>このクラスでは、その番号は{0}さんのものです。</translation>
    </message>
    <message>
        <source>In-domain perplexity, raised for the words that it lacks.</source>
        <translation>分野のパープレキシティを、未知語の分だけ補正した値。</translation>
    </message>
    <message>
        <source>It answers an assignment that was not set on this computer.</source>
        <translation>このパソコンで出していない宿題への提出です。</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put text with a comma in quotes.</source>
        <translation>見出し行よりセルが多くなっています。カンマを含む文は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>It has takes that are not of its assignment.</source>
        <translation>その宿題のものではない録音が含まれています。</translation>
    </message>
    <message>
        <source>It is a total, not a learner.</source>
        <translation>学習者ではなく、合計の行です。</translation>
    </message>
    <message>
        <source>It is about takes of {0}&apos;s that are not here.</source>
        <translation>このパソコンにない、{0}さんの録音についての内容です。</translation>
    </message>
    <message>
        <source>It names a language that this tutor does not have.</source>
        <translation>対応していない言語が指定されています。</translation>
    </message>
    <message>
        <source>It needs a class.</source>
        <translation>クラスが必要です。</translation>
    </message>
    <message>
        <source>It needs a name.</source>
        <translation>名前が必要です。</translation>
    </message>
    <message>
        <source>Item {0}: {1}</source>
        <translation>項目{0}：{1}</translation>
    </message>
    <message>
        <source>Its lesson is damaged.</source>
        <translation>レッスンが壊れています。</translation>
    </message>
    <message>
        <source>Mark a word as {word:reading} or {word:reading:accent}, with no |.</source>
        <translation>単語は {word:reading}（単語:読み）または {word:reading:accent}（単語:読み:アクセント）の形で書き、| は使わないでください。</translation>
    </message>
    <message>
        <source>No learner or item was chosen for it.</source>
        <translation>学習者または項目が選ばれていません。</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and press Record, or open an audio file.</source>
        <translation>マイクが見つかりません。マイクを接続して「録音」を押すか、音声ファイルを開いてください。</translation>
    </message>
    <message>
        <source>No phones are given for {0}.</source>
        <translation>{0} の発音が指定されていません。</translation>
    </message>
    <message>
        <source>No speech stood out from the background. Try somewhere quieter.</source>
        <translation>周りの音にまぎれて声が聞き取れませんでした。静かな場所でお試しください。</translation>
    </message>
    <message>
        <source>No speech was heard. Check the microphone and try again.</source>
        <translation>声が聞こえませんでした。マイクを確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>No speech was heard. Check the microphone, and record the talk again.</source>
        <translation>声が聞こえませんでした。マイクを確認して、発表をもう一度録音してください。</translation>
    </message>
    <message>
        <source>No word of this talk was mispronounced, so there is nothing to drill.</source>
        <translation>この発表には発音を誤った単語がないため、練習する単語はありません。</translation>
    </message>
    <message>
        <source>Nothing can be played. Connect speakers or headphones.</source>
        <translation>再生できません。スピーカーかヘッドホンを接続してください。</translation>
    </message>
    <message>
        <source>One of its recordings is damaged or too long.</source>
        <translation>壊れているか、長すぎる録音があります。</translation>
    </message>
    <message>
        <source>One of its recordings is not a WAV file.</source>
        <translation>WAV ファイルではない録音があります。</translation>
    </message>
    <message>
        <source>One of its rows does not fit the table {0}.</source>
        <translation>表 {0} に合わない行があります。</translation>
    </message>
    <message>
        <source>One of its rows has a value of the wrong kind.</source>
        <translation>値の種類が正しくない行があります。</translation>
    </message>
    <message>
        <source>One of its takes is damaged.</source>
        <translation>壊れている録音があります。</translation>
    </message>
    <message>
        <source>One of its {0} rows has a value of the wrong kind.</source>
        <translation>{0} に、値の種類が正しくない行があります。</translation>
    </message>
    <message>
        <source>Only English can be transcribed: give this talk&apos;s script.</source>
        <translation>文字起こしができるのは英語だけです。この発表の原稿を入力してください。</translation>
    </message>
    <message>
        <source>Only two talks that have been scored can be compared.</source>
        <translation>比べられるのは、採点済みの発表どうしだけです。</translation>
    </message>
    <message>
        <source>Phones or morae a second, without silences.</source>
        <translation>無音を除いた、1秒あたりの音素数または拍数。</translation>
    </message>
    <message>
        <source>Recording and playback need the PortAudio library (libportaudio2 on Debian and Ubuntu). Audio files can be scored without it.</source>
        <translation>録音と再生には PortAudio ライブラリ（Debian と Ubuntu では libportaudio2）が必要です。音声ファイルの採点は、なくても行えます。</translation>
    </message>
    <message>
        <source>Remove the learners&apos; PINs first: an open desk shows everyone&apos;s takes.</source>
        <translation>先に学習者の PIN を解除してください。パスワードがないと、先生のページで全員の録音を見られるためです。</translation>
    </message>
    <message>
        <source>Row {0} has the same student number.</source>
        <translation>{0}行目と学籍番号が同じです。</translation>
    </message>
    <message>
        <source>Set a teacher&apos;s password first: an open desk shows everyone&apos;s takes.</source>
        <translation>先に先生のパスワードを設定してください。パスワードがないと、先生のページで全員の録音を見られるためです。</translation>
    </message>
    <message>
        <source>That did not sound like this script. Check that it is the right one.</source>
        <translation>この原稿とは違う内容に聞こえました。原稿が正しいか確認してください。</translation>
    </message>
    <message>
        <source>That did not sound like this text. Read it as it is shown.</source>
        <translation>この文とは違って聞こえました。表示どおりに読んでください。</translation>
    </message>
    <message>
        <source>That is not a student number.</source>
        <translation>学籍番号として使えません。</translation>
    </message>
    <message>
        <source>That name has characters that cannot be shown.</source>
        <translation>名前に表示できない文字が含まれています。</translation>
    </message>
    <message>
        <source>That take has been deleted.</source>
        <translation>その録音は削除されています。</translation>
    </message>
    <message>
        <source>That take is not a talk.</source>
        <translation>その録音は発表ではありません。</translation>
    </message>
    <message>
        <source>The English voice is damaged: open the tutor&apos;s window afresh, or run `tutor models install`.</source>
        <translation>英語の音声が壊れています。アプリを開き直すか、`tutor models install` を実行してください。</translation>
    </message>
    <message>
        <source>The English voice is not installed: run `tutor models install`.</source>
        <translation>英語の音声がインストールされていません。`tutor models install` を実行してください。</translation>
    </message>
    <message>
        <source>The accent of {0} must be a number from 0 to {1}.</source>
        <translation>{0} のアクセントは0〜{1}の数字で指定してください。</translation>
    </message>
    <message>
        <source>The background is too loud to score fairly. Move closer to the microphone.</source>
        <translation>周りの音が大きく、正しく採点できません。マイクに近づいてください。</translation>
    </message>
    <message>
        <source>The corrections overlap, or lie outside the text.</source>
        <translation>修正箇所が重なっているか、文の範囲外です。</translation>
    </message>
    <message>
        <source>The disk of {0} is full. Free some space and try again.</source>
        <translation>{0} のあるディスクがいっぱいです。空き容量を増やして、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The disk of {0} needs {1} MB free for it.</source>
        <translation>{0} のディスクに {1} MB の空きが必要です。</translation>
    </message>
    <message>
        <source>The download of {0} is damaged: try again.</source>
        <translation>ダウンロードした {0} が壊れています。もう一度お試しください。</translation>
    </message>
    <message>
        <source>The engine&apos;s own overall score, before the teachers&apos; calibration.</source>
        <translation>先生の評価で調整する前の、エンジン自身の総合点。</translation>
    </message>
    <message>
        <source>The fit of English sounds less that of Japanese ones. Higher is more English.</source>
        <translation>英語の音と日本語の音の適合度の差。大きいほど英語らしい発音です。</translation>
    </message>
    <message>
        <source>The in-domain text</source>
        <translation>分野の文章</translation>
    </message>
    <message>
        <source>The in-domain text has no words.</source>
        <translation>分野の文章に単語がありません。</translation>
    </message>
    <message>
        <source>The in-domain text must be in English.</source>
        <translation>分野の文章は英語で書かれている必要があります。</translation>
    </message>
    <message>
        <source>The lesson has nothing to say in it.</source>
        <translation>このレッスンには発音する内容がありません。</translation>
    </message>
    <message>
        <source>The lesson has {0} items, where the limit is {1}.</source>
        <translation>このレッスンには{0}項目ありますが、上限は{1}項目です。</translation>
    </message>
    <message>
        <source>The list of words is empty.</source>
        <translation>単語のリストが空です。</translation>
    </message>
    <message>
        <source>The message can have at most {0} characters.</source>
        <translation>メッセージは{0}文字以内にしてください。</translation>
    </message>
    <message>
        <source>The microphone cannot be opened. Allow this app to use it in the system&apos;s privacy settings, close other apps that use it, or choose another in Settings.</source>
        <translation>マイクを使用できません。システムのプライバシー設定でこのアプリに許可するか、マイクを使っているほかのアプリを閉じるか、設定で別のマイクを選んでください。</translation>
    </message>
    <message>
        <source>The model {0} is damaged; delete it and install again.</source>
        <translation>モデル {0} が壊れています。削除してインストールし直してください。</translation>
    </message>
    <message>
        <source>The model {0} is missing or damaged; install again.</source>
        <translation>モデル {0} が見つからないか、壊れています。インストールし直してください。</translation>
    </message>
    <message>
        <source>The native model&apos;s fit less that of the model adapted to this class.</source>
        <translation>母語話者モデルと、このクラスに適応させたモデルの適合度の差。</translation>
    </message>
    <message>
        <source>The native model&apos;s fit less the learners&apos; model&apos;s, for any run of sounds.</source>
        <translation>任意の音の並びに対する、母語話者モデルと学習者モデルの適合度の差。</translation>
    </message>
    <message>
        <source>The native model&apos;s fit less the learners&apos; model&apos;s. Higher is more like a native.</source>
        <translation>母語話者モデルと学習者モデルの適合度の差。大きいほど母語話者に近い発音です。</translation>
    </message>
    <message>
        <source>The neural engine is not installed: run `tutor models install`.</source>
        <translation>ニューラルエンジンがインストールされていません。`tutor models install` を実行してください。</translation>
    </message>
    <message>
        <source>The period ends on {0}, before it starts on {1}.</source>
        <translation>期間の終了日（{0}）が開始日（{1}）より前になっています。</translation>
    </message>
    <message>
        <source>The rated takes&apos; audio is missing, so the HMMs cannot be adapted.</source>
        <translation>評価済みの録音の音声がないため、HMM を適応させられません。</translation>
    </message>
    <message>
        <source>The reading has no kana in it.</source>
        <translation>読みに仮名が含まれていません。</translation>
    </message>
    <message>
        <source>The reading {0} belongs to no word of this text.</source>
        <translation>読み {0} に対応する単語がこの文にありません。</translation>
    </message>
    <message>
        <source>The report must end in .pdf, .xlsx or .csv: {0}</source>
        <translation>レポートのファイル名は .pdf、.xlsx、.csv のいずれかで終わる必要があります：{0}</translation>
    </message>
    <message>
        <source>The report needs a Japanese font: install fonts-noto-cjk or another.</source>
        <translation>レポートには日本語フォントが必要です。fonts-noto-cjk などをインストールしてください。</translation>
    </message>
    <message>
        <source>The results file must end in .jsonl, .csv or .xlsx: {0}</source>
        <translation>結果のファイル名は .jsonl、.csv、.xlsx のいずれかで終わる必要があります：{0}</translation>
    </message>
    <message>
        <source>The script has no words to say, only punctuation, symbols or notes.</source>
        <translation>原稿が句読点、記号、メモだけで、発音する単語がありません。</translation>
    </message>
    <message>
        <source>The script is empty.</source>
        <translation>原稿が空です。</translation>
    </message>
    <message>
        <source>The script is too long: {0} characters, where the limit is {1}.</source>
        <translation>原稿が長すぎます（{0}文字、上限は{1}文字）。</translation>
    </message>
    <message>
        <source>The sentence that begins “{0}” is over {1} characters long: split it with a full stop.</source>
        <translation>「{0}」で始まる文が{1}文字を超えています。句点やピリオドで区切ってください。</translation>
    </message>
    <message>
        <source>The share of the text&apos;s sounds recognised, less the extra sounds.</source>
        <translation>文の音のうち正しく認識された割合から、余分な音の分を引いた値。</translation>
    </message>
    <message>
        <source>The share of the text&apos;s sounds that were recognised as other sounds.</source>
        <translation>文の音のうち、別の音として認識された割合。</translation>
    </message>
    <message>
        <source>The share of the text&apos;s sounds that were recognised.</source>
        <translation>文の音のうち、正しく認識された割合。</translation>
    </message>
    <message>
        <source>The share of the text&apos;s sounds with nothing recognised in their place.</source>
        <translation>文の音のうち、何も認識されなかった割合。</translation>
    </message>
    <message>
        <source>The share of words that a recogniser of everyday English got.</source>
        <translation>日常英語の音声認識が正しく認識した単語の割合。</translation>
    </message>
    <message>
        <source>The share of words that a recogniser of the in-domain text got.</source>
        <translation>分野の文章にもとづく音声認識が正しく認識した単語の割合。</translation>
    </message>
    <message>
        <source>The share of words that the everyday recogniser dropped.</source>
        <translation>日常英語の音声認識で抜け落ちた単語の割合。</translation>
    </message>
    <message>
        <source>The share of words that the in-domain recogniser dropped.</source>
        <translation>分野の文章にもとづく音声認識で抜け落ちた単語の割合。</translation>
    </message>
    <message>
        <source>The sound is too distorted to score fairly. Turn the microphone down.</source>
        <translation>音が割れていて、正しく採点できません。マイクの音量を下げてください。</translation>
    </message>
    <message>
        <source>The speed must be from {0} to {1}, not {2}.</source>
        <translation>速さは{0}〜{1}で指定してください（指定された値：{2}）。</translation>
    </message>
    <message>
        <source>The talk is longer than the limit of {0} minutes.</source>
        <translation>発表が上限の{0}分を超えています。</translation>
    </message>
    <message>
        <source>The text has bytes that are not UTF-8: type or save it again.</source>
        <translation>文に UTF-8 ではないバイトが含まれています。入力し直すか、保存し直してください。</translation>
    </message>
    <message>
        <source>The text has no sentences: paste some English or Japanese.</source>
        <translation>文が見つかりません。英語か日本語の文章を貼り付けてください。</translation>
    </message>
    <message>
        <source>The text has no words to say, only punctuation or symbols.</source>
        <translation>句読点や記号だけで、発音する単語がありません。</translation>
    </message>
    <message>
        <source>The text has {0} word(s) and the reading {1}: write it in ARPAbet with | between words, as in G UH1 D | D EY1.</source>
        <translation>文は{0}語ですが、読みは{1}語です。G UH1 D | D EY1 のように、単語を | で区切って ARPAbet で書いてください。</translation>
    </message>
    <message>
        <source>The text is empty: type a word or a sentence.</source>
        <translation>単語か文を入力してください。</translation>
    </message>
    <message>
        <source>The text is too long for one lesson: {0} characters, where the limit is {1}.</source>
        <translation>1つのレッスンには長すぎます（{0}文字、上限は{1}文字）。</translation>
    </message>
    <message>
        <source>The text is too long once its symbols are written out.</source>
        <translation>記号を読みに直すと、文が長くなりすぎます。</translation>
    </message>
    <message>
        <source>The text is too long: {0} characters, where the limit is {1}.</source>
        <translation>文が長すぎます（{0}文字、上限は{1}文字）。</translation>
    </message>
    <message>
        <source>The text&apos;s fit less the best fit of any sounds. Near 0 is best.</source>
        <translation>文に対する適合度と、最もよく合う音の並びの適合度の差。0に近いほどよい値です。</translation>
    </message>
    <message>
        <source>The transcriber is damaged: run `tutor models install` to replace it.</source>
        <translation>文字起こしモデルが壊れています。`tutor models install` を実行して入れ直してください。</translation>
    </message>
    <message>
        <source>The transcript does not fit the speech. Correct it, or give the script.</source>
        <translation>文字起こしが音声と合いません。修正するか、原稿を入力してください。</translation>
    </message>
    <message>
        <source>The word that starts {0} is too long: the limit is {1} characters.</source>
        <translation>{0} で始まる単語が長すぎます。上限は{1}文字です。</translation>
    </message>
    <message>
        <source>There is already a class named {0}.</source>
        <translation>「{0}」というクラスはすでにあります。</translation>
    </message>
    <message>
        <source>There is no word to correct in “{0}”.</source>
        <translation>「{0}」には修正できる単語がありません。</translation>
    </message>
    <message>
        <source>There is nothing to hand in yet: practise the assignment first.</source>
        <translation>提出できる録音がまだありません。先に宿題を練習してください。</translation>
    </message>
    <message>
        <source>These two talks are in different languages, so they cannot be compared.</source>
        <translation>2つの発表は言語が異なるため、比べられません。</translation>
    </message>
    <message>
        <source>This calibration is no better than the engine&apos;s own score.</source>
        <translation>この調整では、エンジン本来の点数よりよくなりません。</translation>
    </message>
    <message>
        <source>This does not sound like English, and only English can be transcribed. A talk in Japanese needs its script.</source>
        <translation>英語ではないようです。文字起こしができるのは英語だけで、日本語の発表には原稿が必要です。</translation>
    </message>
    <message>
        <source>This is telephone-quality sound. Use another microphone, or install the neural model.</source>
        <translation>電話なみの音質です。別のマイクを使うか、ニューラルモデルをインストールしてください。</translation>
    </message>
    <message>
        <source>This take is saved but has not been scored yet.</source>
        <translation>この録音は保存されていますが、まだ採点されていません。</translation>
    </message>
    <message>
        <source>Unknown language {0}: use {1}.</source>
        <translation>言語 {0} には対応していません。{1} を指定してください。</translation>
    </message>
    <message>
        <source>Write the reading in hiragana or katakana: “{0}” is neither.</source>
        <translation>読みはひらがなかカタカナで書いてください。「{0}」は使えません。</translation>
    </message>
    <message>
        <source>check the internet connection and try again</source>
        <translation>インターネット接続を確認して、もう一度お試しください</translation>
    </message>
    <message>
        <source>its database is damaged</source>
        <translation>データベースが壊れています</translation>
    </message>
    <message>
        <source>its database is empty</source>
        <translation>データベースが空です</translation>
    </message>
    <message>
        <source>{0} belongs to another program. Move it away.</source>
        <translation>{0} は別のプログラムのファイルです。ほかの場所へ移してください。</translation>
    </message>
    <message>
        <source>{0} characters such as {1} cannot be read as English: the tutor reads English and Japanese only.</source>
        <translation>{1} などの文字（{0}）は英語として読めません。対応しているのは英語と日本語だけです。</translation>
    </message>
    <message>
        <source>{0} does not hold {1} from {2}.</source>
        <translation>{0} に {2} の {1} がありません。</translation>
    </message>
    <message>
        <source>{0} has more than {1} phones.</source>
        <translation>{0} の音素が{1}個を超えています。</translation>
    </message>
    <message>
        <source>{0} has no recordings in it.</source>
        <translation>{0} に録音がありません。</translation>
    </message>
    <message>
        <source>{0} has no sound track.</source>
        <translation>{0} に音声トラックがありません。</translation>
    </message>
    <message>
        <source>{0} has no {1} files in it.</source>
        <translation>{0} に {1} ファイルがありません。</translation>
    </message>
    <message>
        <source>{0} has over {1} recordings. Choose a subfolder.</source>
        <translation>{0} の録音が{1}件を超えています。サブフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>{0} has over {1} rows. Split it by class.</source>
        <translation>{0} が{1}行を超えています。クラスごとに分けてください。</translation>
    </message>
    <message>
        <source>{0} holds no sound.</source>
        <translation>{0} に音が入っていません。</translation>
    </message>
    <message>
        <source>{0} in the reading of {1} is not an ARPAbet phone: write phones with spaces between them, as in R AY1 T.</source>
        <translation>{1} の読みにある {0} は ARPAbet の音素ではありません。R AY1 T のように、音素を空白で区切って書いてください。</translation>
    </message>
    <message>
        <source>{0} is cut short: its end is missing. Copy or record it again.</source>
        <translation>{0} は途中で切れています。コピーか録音をやり直してください。</translation>
    </message>
    <message>
        <source>{0} is damaged, or is not one of the tutor&apos;s files.</source>
        <translation>{0} は壊れているか、このアプリのファイルではありません。</translation>
    </message>
    <message>
        <source>{0} is damaged, or is not the {1} of {2}.</source>
        <translation>{0} は壊れているか、{2} の {1} ではありません。</translation>
    </message>
    <message>
        <source>{0} is damaged.</source>
        <translation>{0} が壊れています。</translation>
    </message>
    <message>
        <source>{0} is damaged. Open the tutor&apos;s window afresh to recover it or restore a backup.</source>
        <translation>{0} が壊れています。アプリを開き直して、データを修復するか、バックアップから復元してください。</translation>
    </message>
    <message>
        <source>{0} is damaged: {1}.</source>
        <translation>{0} が壊れています：{1}。</translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation>{0} は空です。</translation>
    </message>
    <message>
        <source>{0} is longer than the limit of {1} minutes.</source>
        <translation>{0} は上限の{1}分を超えています。</translation>
    </message>
    <message>
        <source>{0} is longer than the limit of {1} s. Score a talk under Presentations, or with --text-file.</source>
        <translation>{0} は上限の{1}秒を超えています。長い録音は「発表」のページか、--text-file で採点してください。</translation>
    </message>
    <message>
        <source>{0} is not a backup of the tutor&apos;s.</source>
        <translation>{0} はこのアプリのバックアップではありません。</translation>
    </message>
    <message>
        <source>{0} is not a bundle of the tutor&apos;s.</source>
        <translation>{0} はこのアプリの受け渡しファイルではありません。</translation>
    </message>
    <message>
        <source>{0} is not a folder.</source>
        <translation>{0} はフォルダーではありません。</translation>
    </message>
    <message>
        <source>{0} is not an Excel workbook, or is damaged or has a password.</source>
        <translation>{0} は Excel ブックではないか、壊れているか、パスワードで保護されています。</translation>
    </message>
    <message>
        <source>{0} is not an audio file, or is cut short or damaged.</source>
        <translation>{0} は音声ファイルではないか、途中で切れているか、壊れています。</translation>
    </message>
    <message>
        <source>{0} is not between {1} and {2}.</source>
        <translation>{0} は {1}〜{2} の範囲外です。</translation>
    </message>
    <message>
        <source>{0} is not connected. Plug it in, or choose another in Settings.</source>
        <translation>{0} が接続されていません。接続するか、設定で別のマイクを選んでください。</translation>
    </message>
    <message>
        <source>{0} is not plain text. Save it as a .txt file.</source>
        <translation>{0} はプレーンテキストではありません。.txt ファイルとして保存してください。</translation>
    </message>
    <message>
        <source>{0} is not text. Save it as CSV (UTF-8) or .xlsx.</source>
        <translation>{0} はテキストではありません。CSV（UTF-8）か .xlsx で保存してください。</translation>
    </message>
    <message>
        <source>{0} is over the limit of {1} MB.</source>
        <translation>{0} は上限の {1} MB を超えています。</translation>
    </message>
    <message>
        <source>{0} is refused: it lacks files, or has strange ones.</source>
        <translation>{0} は読み込めません。必要なファイルがないか、不明なファイルが含まれています。</translation>
    </message>
    <message>
        <source>{0} is refused: {1}</source>
        <translation>{0} は読み込めません：{1}</translation>
    </message>
    <message>
        <source>{0} is too big: it unpacks to {1} MB, where the limit is {2} MB.</source>
        <translation>{0} は大きすぎます。展開すると {1} MB になりますが、上限は {2} MB です。</translation>
    </message>
    <message>
        <source>{0} is too long for a script: the limit is {1} characters.</source>
        <translation>{0} は原稿には長すぎます（上限は{1}文字）。</translation>
    </message>
    <message>
        <source>{0} learners are named {1}. Give one&apos;s id instead: {2}.</source>
        <translation>「{1}」という学習者が{0}人います。代わりに ID を指定してください：{2}。</translation>
    </message>
    <message>
        <source>{0} lists no learners.</source>
        <translation>{0} に学習者が載っていません。</translation>
    </message>
    <message>
        <source>{0} needs a header row that names {1}.</source>
        <translation>{0} には、{1} を含む見出し行が必要です。</translation>
    </message>
    <message>
        <source>{0} was made by a newer tutor. Update this one to open it.</source>
        <translation>{0} は新しいバージョンで作成されています。開くにはアプリを更新してください。</translation>
    </message>
    <message>
        <source>{0} was saved by a newer tutor. Update this one to open it.</source>
        <translation>{0} は新しいバージョンで保存されています。開くにはアプリを更新してください。</translation>
    </message>
    <message>
        <source>{0}, row {1} has no text.</source>
        <translation>{0} の{1}行目に文がありません。</translation>
    </message>
    <message>
        <source>{0}, row {1}: a quotation mark is unclosed or out of place.</source>
        <translation>{0} の{1}行目：引用符が閉じられていないか、位置が正しくありません。</translation>
    </message>
    <message>
        <source>{0}, row {1}: two columns are named {2}.</source>
        <translation>{0} の{1}行目：{2} という列が2つあります。</translation>
    </message>
    <message>
        <source>{0}, row {1}: {2}</source>
        <translation>{0} の{1}行目：{2}</translation>
    </message>
    <message>
        <source>“{0}” cannot be read as Japanese. Write it in kana.</source>
        <translation>「{0}」は日本語として読めません。仮名で書いてください。</translation>
    </message>
    <message>
        <source>“{0}” has no minimal pairs to make a quiz from.</source>
        <translation>「{0}」には、クイズに使えるミニマルペアがありません。</translation>
    </message>
    <message>
        <source>password</source>
        <translation>パスワード</translation>
    </message>
</context>
<context>
    <name>MicrophoneCheck</name>
    <message>
        <source>Microphone</source>
        <translation>マイク</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>再検索</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>マイクの音量</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>システムの既定</translation>
    </message>
    <message>
        <source>{name} (not connected)</source>
        <translation>{name}（未接続）</translation>
    </message>
    <message>
        <source>Too loud. Move back, or turn the microphone down.</source>
        <translation>音が大きすぎます。少し離れるか、マイクの音量を下げてください。</translation>
    </message>
    <message>
        <source>✓ The microphone hears you.</source>
        <translation>✓ マイクに声が届いています。</translation>
    </message>
    <message>
        <source>Say a few words. The bar should move as you speak.</source>
        <translation>何か話してみてください。声に合わせてバーが動きます。</translation>
    </message>
</context>
<context>
    <name>ModelBanner</name>
    <message>
        <source>Download progress</source>
        <translation>ダウンロードの進み具合</translation>
    </message>
    <message>
        <source>Voice only ({total:.0f} MB)</source>
        <translation>音声のみ（{total:.0f} MB）</translation>
    </message>
    <message>
        <source>Downloading: {done:.0f} of {total:.0f} MB</source>
        <translation>ダウンロード中：{done:.0f} / {total:.0f} MB</translation>
    </message>
    <message>
        <source>Download ({total:.0f} MB)</source>
        <translation>ダウンロード（{total:.0f} MB）</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>To hear English read aloud, download the English voice.</source>
        <translation>英語のお手本を聞くには、英語の音声をダウンロードしてください。</translation>
    </message>
    <message>
        <source>The neural model gives finer feedback. It runs on this computer too.</source>
        <translation>ニューラルモデルを使うと、より細かく診断できます。これもこのパソコンの中で動きます。</translation>
    </message>
    <message>
        <source>Get an English voice to copy, and a neural model for finer feedback. Both run on this computer.</source>
        <translation>英語のお手本音声と、より細かく診断できるニューラルモデルを追加できます。どちらもこのパソコンの中で動きます。</translation>
    </message>
    <message>
        <source>The transcriber is installed: a talk needs no script now.</source>
        <translation>文字起こしモデルをインストールしました。原稿がなくても発表を採点できます。</translation>
    </message>
    <message>
        <source>The neural model is installed, and scores your takes from now on.</source>
        <translation>ニューラルモデルをインストールしました。次の録音から採点に使います。</translation>
    </message>
    <message>
        <source>The English voice is installed.</source>
        <translation>英語の音声はインストール済みです。</translation>
    </message>
</context>
<context>
    <name>MouthComparison</name>
    <message>
        <source>Side view of the mouth</source>
        <translation>口の断面図</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Heard</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>tongue tip down</source>
        <translation>舌先を下げる</translation>
    </message>
    <message>
        <source>tongue tip between the teeth</source>
        <translation>舌先を上下の歯の間に出す</translation>
    </message>
    <message>
        <source>tongue tip on the ridge behind the teeth</source>
        <translation>舌先を上の歯ぐきにつける</translation>
    </message>
    <message>
        <source>tongue tip close to the ridge behind the teeth</source>
        <translation>舌先を上の歯ぐきに近づける</translation>
    </message>
    <message>
        <source>tongue tip just behind the ridge</source>
        <translation>舌先を歯ぐきの少し後ろに置く</translation>
    </message>
    <message>
        <source>tongue tip low and the part behind it at the ridge</source>
        <translation>舌先は下げ、そのすぐ後ろを歯ぐきに寄せる</translation>
    </message>
    <message>
        <source>tongue tip raised, touching nothing</source>
        <translation>舌先を上げ、どこにもつけない</translation>
    </message>
    <message>
        <source>tongue low</source>
        <translation>舌は低く</translation>
    </message>
    <message>
        <source>tongue at mid height</source>
        <translation>舌は中くらいの高さ</translation>
    </message>
    <message>
        <source>tongue high</source>
        <translation>舌は高く</translation>
    </message>
    <message>
        <source>to the front</source>
        <translation>前寄り</translation>
    </message>
    <message>
        <source>central</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>to the back</source>
        <translation>後ろ寄り</translation>
    </message>
    <message>
        <source>lips relaxed</source>
        <translation>唇の力を抜く</translation>
    </message>
    <message>
        <source>lips spread</source>
        <translation>唇を横に引く</translation>
    </message>
    <message>
        <source>lips rounded</source>
        <translation>唇を丸める</translation>
    </message>
    <message>
        <source>lips close together</source>
        <translation>唇をせばめる</translation>
    </message>
    <message>
        <source>lips closed</source>
        <translation>唇を閉じる</translation>
    </message>
    <message>
        <source>lower lip on the upper teeth</source>
        <translation>下唇を上の歯に当てる</translation>
    </message>
    <message>
        <source>air flows freely</source>
        <translation>息をさえぎらずに出す</translation>
    </message>
    <message>
        <source>air is stopped, then released</source>
        <translation>息を止めてから一気に出す</translation>
    </message>
    <message>
        <source>air rubs through a narrow gap</source>
        <translation>せまいすき間から息をこすって出す</translation>
    </message>
    <message>
        <source>air is stopped, then rubs through a gap</source>
        <translation>息を止めてから、すき間でこすって出す</translation>
    </message>
    <message>
        <source>air leaves through the nose</source>
        <translation>息を鼻から出す</translation>
    </message>
    <message>
        <source>air flows past the sides of the tongue</source>
        <translation>息を舌の両側から出す</translation>
    </message>
    <message>
        <source>the tongue taps once</source>
        <translation>舌で一度はじく</translation>
    </message>
    <message>
        <source>voice on</source>
        <translation>有声</translation>
    </message>
    <message>
        <source>voice off</source>
        <translation>無声</translation>
    </message>
</context>
<context>
    <name>PaceLane</name>
    <message>
        <source>Pace along the talk</source>
        <translation>速さの推移</translation>
    </message>
</context>
<context>
    <name>PairCard</name>
    <message>
        <source>{expected} or {rival}?</source>
        <translation>{expected} と {rival} のどちら？</translation>
    </message>
    <message>
        <source>{percent:.0f}% like {sound}</source>
        <translation>{sound} らしさ {percent:.0f}%</translation>
    </message>
    <message>
        <source>With or without {expected}?</source>
        <translation>{expected} はある？ない？</translation>
    </message>
    <message>
        <source>{percent:.0f}% without</source>
        <translation>「ない」が {percent:.0f}%</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Key: {key}</source>
        <translation>キー：{key}</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>+ Improvised</source>
        <translation>+ アドリブ</translation>
    </message>
    <message>
        <source>↻ Repeated: “{text}”</source>
        <translation>↻ 言い直し：「{text}」</translation>
    </message>
    <message>
        <source>{name} ({n} s)</source>
        <translation>{name}（{n}秒）</translation>
    </message>
    <message>
        <source>Skipped:</source>
        <translation>読み飛ばし：</translation>
    </message>
    <message>
        <source>Not heard:</source>
        <translation>聞き取れず：</translation>
    </message>
    <message>
        <source>Too noisy or distorted to score:</source>
        <translation>雑音や音割れのため採点できず：</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Text</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Paste English or Japanese here.</source>
        <translation>ここに英語か日本語の文章を貼り付けます。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>タイトル（省略可）</translation>
    </message>
    <message>
        <source>Keep as a lesson</source>
        <translation>レッスンとして保存</translation>
    </message>
    <message>
        <source>Paste a text</source>
        <translation>文章を貼り付ける</translation>
    </message>
    <message>
        <source>Each sentence becomes one item to practise.</source>
        <translation>1文が1つの練習項目になります。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Sentences: {count}</source>
        <translation>文の数：{count}</translation>
    </message>
    <message>
        <source>Reading the text…</source>
        <translation>文章を読み込んでいます…</translation>
    </message>
    <message>
        <source>Reading sentence {done} of {total}…</source>
        <translation>{total}文のうち{done}文目を読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Add a learner</source>
        <translation>学習者を追加</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Add to a class</source>
        <translation>クラスに追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>All their takes will belong to one learner. This cannot be undone.</source>
        <translation>すべての録音が1人の学習者のものになります。元には戻せません。</translation>
    </message>
    <message>
        <source>Merge learners</source>
        <translation>学習者を統合</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Keep the name of</source>
        <translation>残す名前</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>{file} を保存しました。</translation>
    </message>
    <message>
        <source>Their takes, audio, comments, ratings and own lessons are deleted too. This cannot be undone.</source>
        <translation>録音、音声、コメント、評価、本人が作ったレッスンも削除されます。元には戻せません。</translation>
    </message>
    <message>
        <source>Delete learners</source>
        <translation>学習者を削除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>削除しています</translation>
    </message>
    <message>
        <source>Rename or renumber…</source>
        <translation>名前や番号を変更…</translation>
    </message>
    <message>
        <source>Add to a class…</source>
        <translation>クラスに追加…</translation>
    </message>
    <message>
        <source>Remove from this class</source>
        <translation>このクラスから外す</translation>
    </message>
    <message>
        <source>Merge into one…</source>
        <translation>1人に統合…</translation>
    </message>
    <message>
        <source>Export for another computer…</source>
        <translation>別のパソコン用に書き出す…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学籍番号</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>PitchLane</name>
    <message>
        <source>Pitch along the talk</source>
        <translation>声の高さの推移</translation>
    </message>
</context>
<context>
    <name>PitchPlot</name>
    <message>
        <source>Pitch</source>
        <translation>声の高さ</translation>
    </message>
</context>
<context>
    <name>PraatButton</name>
    <message>
        <source>Save for Praat…</source>
        <translation>Praat 用に保存…</translation>
    </message>
    <message>
        <source>A TextGrid of the words and sounds, with the WAV beside it</source>
        <translation>単語と音の TextGrid を、WAV と一緒に保存します</translation>
    </message>
    <message>
        <source>{sound} is already there. Choose another name.</source>
        <translation>{sound} はすでにあります。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Saved {grid} and {sound}.</source>
        <translation>{grid} と {sound} を保存しました。</translation>
    </message>
    <message>
        <source>Save for Praat</source>
        <translation>Praat 用に保存</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Score it now</source>
        <translation>今すぐ採点</translation>
    </message>
    <message>
        <source>Back to the text</source>
        <translation>文の表示に戻る</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Drop one recording at a time.</source>
        <translation>録音は1つずつドロップしてください。</translation>
    </message>
    <message>
        <source>First type the words to say.</source>
        <translation>まず、発音する言葉を入力してください。</translation>
    </message>
    <message>
        <source>Preparing the sound…</source>
        <translation>音声を準備しています…</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>採点しています…</translation>
    </message>
    <message>
        <source>Space: try again · →: next</source>
        <translation>スペース：もう一度 · →：次へ</translation>
    </message>
    <message>
        <source>Press Space to try again.</source>
        <translation>スペースキーでもう一度録音できます。</translation>
    </message>
</context>
<context>
    <name>PrivacyTab</name>
    <message>
        <source>Remove…</source>
        <translation>解除…</translation>
    </message>
    <message>
        <source>Set a PIN…</source>
        <translation>PIN を設定…</translation>
    </message>
    <message>
        <source>Remove the PIN</source>
        <translation>PIN を解除</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>PINs</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>学習者</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>The password and PINs lock the tutor&apos;s window and commands. They do not encrypt: anyone who can use this computer account can read the files in {folder}. A score does not prove who spoke.</source>
        <translation>パスワードと PIN は、このアプリの画面とコマンドをロックするだけで、暗号化はしません。このパソコンの同じアカウントを使える人は、{folder} のファイルを読めます。また、点数は本人が話したことの証明にはなりません。</translation>
    </message>
    <message>
        <source>One file with every learner, take, lesson, rating and calibration. It is not encrypted, so keep it somewhere safe.</source>
        <translation>学習者、録音、レッスン、評価、採点の調整をすべて1つのファイルに保存します。暗号化されないので、安全な場所に保管してください。</translation>
    </message>
    <message>
        <source>A PIN keeps other learners out of a learner&apos;s takes. Your password opens all.</source>
        <translation>PIN を設定すると、ほかの学習者はその人の録音を見られなくなります。先生のパスワードでは全員の分を開けます。</translation>
    </message>
    <message>
        <source>Teacher&apos;s password</source>
        <translation>先生のパスワード</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>What this does not protect</source>
        <translation>保護されないこと</translation>
    </message>
    <message>
        <source>Learners&apos; PINs</source>
        <translation>学習者の PIN</translation>
    </message>
    <message>
        <source>The desk asks for it each time that you come to it.</source>
        <translation>先生のページを開くたびに入力を求めます。</translation>
    </message>
    <message>
        <source>None is set, so anyone at this computer can open the desk.</source>
        <translation>設定されていないため、このパソコンを使う人はだれでも先生のページを開けます。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Set a password…</source>
        <translation>パスワードを設定…</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>At least {count} characters. The tutor cannot show it to you again.</source>
        <translation>{count}文字以上にしてください。あとから表示することはできません。</translation>
    </message>
    <message>
        <source>At least {count} characters. Let the learner type it.</source>
        <translation>{count}文字以上にしてください。学習者本人に入力してもらいましょう。</translation>
    </message>
    <message>
        <source>PIN for {name}</source>
        <translation>{name} の PIN</translation>
    </message>
    <message>
        <source>The two entries differ. Type them again.</source>
        <translation>2つの入力が一致しません。もう一度入力してください。</translation>
    </message>
    <message>
        <source>Type it</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>もう一度入力</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Remove the password?</source>
        <translation>パスワードを解除しますか？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Anyone at this computer will be able to open the desk.</source>
        <translation>このパソコンを使う人はだれでも先生のページを開けるようになります。</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>{file} を保存しました。</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>{file} has been restored.</source>
        <translation>{file} から復元しました。</translation>
    </message>
    <message>
        <source>Everything on this computer, the password included, will be as it is in {file}. Takes made since then will be deleted.</source>
        <translation>パスワードを含め、このアプリのデータがすべて {file} の内容に戻ります。それ以降の録音は削除されます。</translation>
    </message>
    <message>
        <source>Replace everything</source>
        <translation>すべて置き換える</translation>
    </message>
</context>
<context>
    <name>ProfileForm</name>
    <message>
        <source>I am learning</source>
        <translation>学ぶ言語</translation>
    </message>
    <message>
        <source>My first language</source>
        <translation>母語</translation>
    </message>
    <message>
        <source>Your first language decides which drills and advice come first.</source>
        <translation>母語に合わせて、ドリルとアドバイスの順番が決まります。</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>French</source>
        <translation>フランス語</translation>
    </message>
    <message>
        <source>German</source>
        <translation>ドイツ語</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>ヒンディー語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>中国語</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>ポルトガル語</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>ロシア語</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>スペイン語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>ベトナム語</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>その他の言語</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Start today&apos;s set</source>
        <translation>今日の練習を始める</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>Your sounds and scores appear here from your first take, and your level after {takes}.</source>
        <translation>1回録音すると音ごとの結果と点数が、{takes}回でレベルがここに表示されます。</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>まだ点数がありません</translation>
    </message>
    <message>
        <source>Reading your takes…</source>
        <translation>録音を読み込んでいます…</translation>
    </message>
    <message>
        <source>Scored takes: {takes:,} · Days practised: {days:,}</source>
        <translation>採点した録音：{takes:,}件 · 練習した日数：{days:,}日</translation>
    </message>
    <message>
        <source>No lesson has this sound. Type a word with it in Practice.</source>
        <translation>この音を含むレッスンはありません。「練習」でこの音を含む単語を入力してください。</translation>
    </message>
    <message>
        <source>Today&apos;s set</source>
        <translation>今日の練習</translation>
    </message>
</context>
<context>
    <name>PromptField</name>
    <message>
        <source>Type a word or sentence in English or Japanese</source>
        <translation>英語か日本語の単語や文を入力</translation>
    </message>
    <message>
        <source>Text to say</source>
        <translation>発音する文</translation>
    </message>
</context>
<context>
    <name>QuizView</name>
    <message>
        <source>Play again</source>
        <translation>もう一度聞く</translation>
    </message>
    <message>
        <source>New quiz</source>
        <translation>新しいクイズ</translation>
    </message>
    <message>
        <source>Questions answered</source>
        <translation>答えた問題の数</translation>
    </message>
    <message>
        <source>Listening quiz</source>
        <translation>聞き取りクイズ</translation>
    </message>
    <message>
        <source>1 or ←, 2 or →: choose · Space: play · Enter: next · Esc: leave</source>
        <translation>1 または ←、2 または →：選ぶ · スペース：再生 · Enter：次へ · Esc：やめる</translation>
    </message>
    <message>
        <source>Listening quiz: {title}</source>
        <translation>聞き取りクイズ：{title}</translation>
    </message>
    <message>
        <source>Back to lessons</source>
        <translation>レッスン一覧に戻る</translation>
    </message>
    <message>
        <source>Which word did you hear?</source>
        <translation>どちらに聞こえましたか？</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>✓ Right: it was “{word}”.</source>
        <translation>✓ 正解です。「{word}」でした。</translation>
    </message>
    <message>
        <source>✗ It was “{word}”. Choose either word to hear it.</source>
        <translation>✗ 正解は「{word}」でした。単語を選ぶと聞き比べられます。</translation>
    </message>
    <message>
        <source>{correct} of {asked} right</source>
        <translation>{asked}問中{correct}問正解</translation>
    </message>
    <message>
        <source>Say these words</source>
        <translation>この単語を発音する</translation>
    </message>
    <message>
        <source>You hear the difference. Now try saying it.</source>
        <translation>違いが聞き取れています。次は発音してみましょう。</translation>
    </message>
    <message>
        <source>Guessing gets about half. Try again, and play both words after a miss.</source>
        <translation>勘でも半分は当たります。間違えたら両方の単語を聞いて、もう一度挑戦しましょう。</translation>
    </message>
    <message>
        <source>The quiz needs the voice. Download it above, then play again.</source>
        <translation>クイズには音声が必要です。上のボタンでダウンロードしてから、もう一度再生してください。</translation>
    </message>
</context>
<context>
    <name>RatingPage</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>聞く</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致度</translation>
    </message>
    <message>
        <source>Intelligibility</source>
        <translation>了解度</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>採点の調整</translation>
    </message>
    <message>
        <source>Neural engine</source>
        <translation>ニューラルエンジン</translation>
    </message>
    <message>
        <source>Classic engine</source>
        <translation>従来型エンジン</translation>
    </message>
</context>
<context>
    <name>RatingSession</name>
    <message>
        <source>Poor</source>
        <translation>不十分</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>もう少し</translation>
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
        <source>Excellent</source>
        <translation>とてもよい</translation>
    </message>
    <message>
        <source>Press 1 to 5 to rate. Space plays again, ← goes back and → skips.</source>
        <translation>1〜5 のキーで評価します。スペースで再生、← で戻り、→ でスキップします。</translation>
    </message>
    <message>
        <source>Rate pronunciation</source>
        <translation>発音を評価する</translation>
    </message>
</context>
<context>
    <name>Recorder</name>
    <message>
        <source>Time used</source>
        <translation>経過時間</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>マイクの音量</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>破棄…</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>原稿</translation>
    </message>
    <message>
        <source>Speak freely. Your words are transcribed once you stop.</source>
        <translation>自由に話してください。録音を止めると、文字起こしをします。</translation>
    </message>
    <message>
        <source>Space or ↓ scrolls the script. Ctrl+R stops.</source>
        <translation>スペースキーか ↓ で原稿をスクロール、Ctrl+R で停止します。</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>マイク</translation>
    </message>
    <message>
        <source>Opening the microphone…</source>
        <translation>マイクを準備しています…</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>録音中</translation>
    </message>
</context>
<context>
    <name>RecordingsSheet</name>
    <message>
        <source>Score a folder of recordings</source>
        <translation>フォルダーの録音を採点</translation>
    </message>
    <message>
        <source>Score them</source>
        <translation>採点する</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>学習者</translation>
    </message>
    <message>
        <source>Choose a learner</source>
        <translation>学習者を選ぶ</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>For the selected files:</source>
        <translation>選択したファイル：</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Choose an item</source>
        <translation>項目を選ぶ</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>{ready} of {total} will be scored. A file is matched by a student number or name, then the item&apos;s number or text, as in S014_3.m4a or Hana Sato/3.m4a.</source>
        <translation>{total}件中{ready}件を採点します。ファイルは、S014_3.m4a や Hana Sato/3.m4a のように、学籍番号か名前と、それに続く項目の番号か文で対応づけます。</translation>
    </message>
    <message>
        <source>Newly scored: {count}. Could not be scored: {failed}.</source>
        <translation>{count}件を新しく採点しました。採点できなかった録音は{failed}件です。</translation>
    </message>
</context>
<context>
    <name>RepeatsCard</name>
    <message>
        <source>Text to compare</source>
        <translation>比べる文</translation>
    </message>
    <message>
        <source>Play the first</source>
        <translation>最初の録音を再生</translation>
    </message>
    <message>
        <source>Play the latest</source>
        <translation>最新の録音を再生</translation>
    </message>
    <message>
        <source>Play one after the other</source>
        <translation>続けて再生</translation>
    </message>
    <message>
        <source>Say any word or sentence a second time, and you can hear both takes here.</source>
        <translation>同じ単語や文を2回録音すると、ここで聞き比べられます。</translation>
    </message>
    <message>
        <source>First take and latest</source>
        <translation>最初の録音と最新の録音</translation>
    </message>
    <message>
        <source>First, {date}</source>
        <translation>最初（{date}）</translation>
    </message>
    <message>
        <source>Latest, {date}</source>
        <translation>最新（{date}）</translation>
    </message>
    <message>
        <source>Change in score: {change:+d}</source>
        <translation>点数の変化：{change:+d}</translation>
    </message>
    <message>
        <source>The scoring changed between these two, so compare them by ear.</source>
        <translation>この2つの間に採点方法が変わったため、耳で比べてください。</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>First day</source>
        <translation>開始日</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>終了日</translation>
    </message>
    <message>
        <source>Optional. It is printed on each learner&apos;s page.</source>
        <translation>省略できます。各学習者のページに印刷されます。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>レポートを作成中</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Progress report</source>
        <translation>学習レポート</translation>
    </message>
    <message>
        <source>{name} (whole class)</source>
        <translation>{name}（クラス全体）</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>過去7日間</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>過去30日間</translation>
    </message>
    <message>
        <source>The last 90 days</source>
        <translation>過去90日間</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>期間を指定</translation>
    </message>
    <message>
        <source>PDF, to print or hand out</source>
        <translation>PDF（印刷・配布用）</translation>
    </message>
    <message>
        <source>Excel workbook: learners, sounds, weeks and takes</source>
        <translation>Excel ブック（学習者、音、週別、録音）</translation>
    </message>
    <message>
        <source>CSV: one row a take</source>
        <translation>CSV（録音1件につき1行）</translation>
    </message>
    <message>
        <source>About</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>{file} を保存しました。</translation>
    </message>
    <message>
        <source>Saved {file}, but no take was recorded in that period.</source>
        <translation>{file} を保存しましたが、この期間の録音はありません。</translation>
    </message>
</context>
<context>
    <name>ReportSections</name>
    <message>
        <source>Page {number}</source>
        <translation>{number}ページ</translation>
    </message>
    <message>
        <source>Recordings: {count:,}</source>
        <translation>録音 {count:,}件</translation>
    </message>
    <message>
        <source>Time speaking</source>
        <translation>発音した時間</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音</translation>
    </message>
    <message>
        <source>There are too few recordings yet to judge each sound.</source>
        <translation>録音がまだ少なく、音ごとの判定はできません。</translation>
    </message>
    <message>
        <source>{count} of {total} sounds are right at least nine times in ten</source>
        <translation>{total}種類のうち{count}種類の音を、10回中9回以上正しく言えています</translation>
    </message>
    <message>
        <source>Sounds mastered</source>
        <translation>身についた音</translation>
    </message>
    <message>
        <source>Sounds to work on</source>
        <translation>練習したい音</translation>
    </message>
    <message>
        <source>No sound stands out as a difficulty so far.</source>
        <translation>今のところ、特に苦手な音はありません。</translation>
    </message>
    <message>
        <source>Also worth practising:</source>
        <translation>あわせて練習したい音：</translation>
    </message>
    <message>
        <source>Scores are a computer&apos;s estimate from practice recordings, unless the teacher changed them. The level runs from 1 (poor) to 5 (excellent). Time speaking counts the recordings alone, not listening or preparing.</source>
        <translation>点数は、先生が変更したものを除き、練習の録音からコンピューターが推定したものです。レベルは 1（不十分）から 5（とてもよい）までです。「発音した時間」は録音の長さの合計で、聞いたり準備したりした時間は含みません。</translation>
    </message>
    <message>
        <source>The overall score and level in this language have not been checked against teachers&apos; ratings, so take them as a rough guide.</source>
        <translation>この言語の総合点とレベルは、教師の評価との照合をしていません。目安としてご覧ください。</translation>
    </message>
    <message>
        <source>As in: {words}</source>
        <translation>例：{words}</translation>
    </message>
    <message>
        <source>Right {right:,} of {said:,} times</source>
        <translation>{said:,}回中{right:,}回正確</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>ほか{count}個</translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>Qt&apos;s date formats: d is the day, M the month and y the year.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first}〜{last}</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <translation>{hours}時間{minutes}分</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes}分</translation>
    </message>
    <message>
        <source>English pronunciation report</source>
        <translation>英語の発音レポート</translation>
    </message>
    <message>
        <source>Japanese pronunciation report</source>
        <translation>日本語の発音レポート</translation>
    </message>
    <message>
        <source>Pronunciation report</source>
        <translation>発音レポート</translation>
    </message>
</context>
<context>
    <name>RescueDialog</name>
    <message>
        <source>Restore a backup…</source>
        <translation>バックアップから復元…</translation>
    </message>
    <message>
        <source>Recover what can be read</source>
        <translation>読めるデータで修復</translation>
    </message>
    <message>
        <source>The tutor can carry on with the learners and takes that it can still read, or with a backup. Either way, the damaged file and all the recordings stay in {folder}.</source>
        <translation>まだ読み込める学習者と録音のデータを使うか、バックアップから復元すれば続けられます。どちらの場合も、壊れたファイルとすべての録音は {folder} に残ります。</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Pronunciation Tutor</source>
        <translation>発音チューター</translation>
    </message>
    <message>
        <source>The file of learners and scores is damaged</source>
        <translation>学習者と点数のファイルが壊れています</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理しています…</translation>
    </message>
</context>
<context>
    <name>RosterSheet</name>
    <message>
        <source>Import a roster</source>
        <translation>名簿を取り込む</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>What will happen</source>
        <translation>処理内容</translation>
    </message>
    <message>
        <source>Into the class</source>
        <translation>追加先のクラス</translation>
    </message>
    <message>
        <source>New: {add}. Already known: {keep}. Left out: {skip}.</source>
        <translation>新規：{add}人、登録済み：{keep}人、対象外：{skip}人。</translation>
    </message>
    <message>
        <source>New learner</source>
        <translation>新しい学習者</translation>
    </message>
    <message>
        <source>Already known</source>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>Left out: {reason}</source>
        <translation>対象外：{reason}</translation>
    </message>
</context>
<context>
    <name>Scatter</name>
    <message>
        <source>What to plot</source>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>Takes in a point</source>
        <translation>1点あたりの録音数</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>散布図</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one}と{other}</translation>
    </message>
    <message>
        <source>Points: {count}. On the dashed line, both agree.</source>
        <translation>点の数：{count}。破線の上では両者が一致します。</translation>
    </message>
    <message>
        <source>No learner has that many rated takes yet.</source>
        <translation>評価済みの録音がその数に達した学習者はまだいません。</translation>
    </message>
</context>
<context>
    <name>ScoreLane</name>
    <message>
        <source>Scores along the talk</source>
        <translation>点数の推移</translation>
    </message>
</context>
<context>
    <name>ScorePanel</name>
    <message>
        <source>Accuracy</source>
        <translation>正確さ</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>流暢さ</translation>
    </message>
    <message>
        <source>Prosody</source>
        <translation>韻律</translation>
    </message>
    <message>
        <source>Rhythm</source>
        <translation>リズム</translation>
    </message>
    <message>
        <source>Pitch accent</source>
        <translation>アクセント</translation>
    </message>
    <message>
        <source>Completeness</source>
        <translation>読めた割合</translation>
    </message>
    <message>
        <source>Intelligibility (estimated)</source>
        <translation>了解度（推定）</translation>
    </message>
    <message>
        <source>The overall Japanese score has not been checked against teachers.</source>
        <translation>日本語の総合点は、教師の評価との照合をしていません。</translation>
    </message>
</context>
<context>
    <name>ScoreRing</name>
    <message>
        <source>Overall score: {score:.0f} of 100</source>
        <translation>総合点：100点中{score:.0f}点</translation>
    </message>
    <message>
        <source>overall</source>
        <translation>総合</translation>
    </message>
</context>
<context>
    <name>ScoringStrip</name>
    <message>
        <source>Scoring progress</source>
        <translation>採点の進み具合</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Score it now</source>
        <translation>今すぐ採点</translation>
    </message>
    <message>
        <source>Correct the transcript…</source>
        <translation>文字起こしを修正…</translation>
    </message>
    <message>
        <source>Type what you said…</source>
        <translation>話した内容を入力…</translation>
    </message>
    <message>
        <source>Change the script…</source>
        <translation>原稿を変更…</translation>
    </message>
    <message>
        <source>Waiting for another talk to be scored. You can practise meanwhile.</source>
        <translation>ほかの発表の採点を待っています。その間も練習できます。</translation>
    </message>
    <message>
        <source>Scoring: {share:.0%}. You can practise meanwhile.</source>
        <translation>採点中：{share:.0%}。その間も練習できます。</translation>
    </message>
    <message>
        <source>Transcribing and scoring: {share:.0%}. You can practise meanwhile.</source>
        <translation>文字起こしと採点中：{share:.0%}。その間も練習できます。</translation>
    </message>
    <message>
        <source>A talk with no script needs the transcriber, or its text from you.</source>
        <translation>原稿のない発表は、文字起こしモデルをダウンロードするか、話した内容を入力してください。</translation>
    </message>
    <message>
        <source>Your corrected text has not been scored or saved yet.</source>
        <translation>修正した文章は、まだ採点も保存もされていません。</translation>
    </message>
    <message>
        <source>The recording is kept, and can be scored against another script.</source>
        <translation>録音は保存されています。別の原稿で採点し直せます。</translation>
    </message>
    <message>
        <source>No words were transcribed.</source>
        <translation>文字起こしできた単語がありません。</translation>
    </message>
    <message>
        <source>You can score this talk now or later.</source>
        <translation>この発表は、今すぐでも、あとからでも採点できます。</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Stop recording when I finish speaking</source>
        <translation>話し終えたら録音を自動で止める</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>マイク</translation>
    </message>
    <message>
        <source>Strictness</source>
        <translation>判定の厳しさ</translation>
    </message>
    <message>
        <source>Lenient: flag only clear errors</source>
        <translation>やさしめ：明らかな誤りだけ指摘</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Strict: flag slight errors too</source>
        <translation>厳しめ：小さな誤りも指摘</translation>
    </message>
    <message>
        <source>Score Japanese pitch accent</source>
        <translation>日本語のアクセントを採点する</translation>
    </message>
    <message>
        <source>Show romaji above Japanese</source>
        <translation>日本語の上にローマ字を表示する</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>フィードバック</translation>
    </message>
    <message>
        <source>Takes that are already scored keep their results.</source>
        <translation>採点済みの録音の結果は変わりません。</translation>
    </message>
    <message>
        <source>Download ({total:.0f} MB)</source>
        <translation>ダウンロード（{total:.0f} MB）</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>The classic engine scores your takes. The neural one gives finer feedback.</source>
        <translation>従来型エンジンで採点しています。ニューラルエンジンなら、より細かく診断できます。</translation>
    </message>
    <message>
        <source>The neural engine scores your takes.</source>
        <translation>ニューラルエンジンで採点しています。</translation>
    </message>
    <message>
        <source>To hear English read aloud, download the English voice.</source>
        <translation>英語のお手本を聞くには、英語の音声をダウンロードしてください。</translation>
    </message>
    <message>
        <source>The English voice is installed.</source>
        <translation>英語の音声はインストール済みです。</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>SignInPage</name>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Who is practising?</source>
        <translation>練習するのはだれですか？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>That PIN is wrong. Your teacher can reset it.</source>
        <translation>PIN が違います。忘れたときは先生に再設定してもらえます。</translation>
    </message>
</context>
<context>
    <name>SoundMap</name>
    <message>
        <source>Sounds, from weak to strong</source>
        <translation>苦手な音から得意な音まで</translation>
    </message>
    <message>
        <source>How often each was right lately. Choose one to drill it.</source>
        <translation>最近、正しく言えた割合です。音を選ぶと練習できます。</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音</translation>
    </message>
    <message>
        <source>Said fewer than {times} times: too soon to tell</source>
        <translation>{times}回未満のため、まだ判定できません</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>苦手</translation>
    </message>
    <message>
        <source>Sometimes off</source>
        <translation>ときどき不正確</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>得意</translation>
    </message>
    <message>
        <source>{sound}: right {right} of {said} times. {standing}</source>
        <translation>{sound}：{said}回中{right}回正確。{standing}</translation>
    </message>
</context>
<context>
    <name>SoundService</name>
    <message>
        <source>No sound is arriving. If you are speaking, unmute the microphone, allow it in the system&apos;s privacy settings, or choose another in Settings.</source>
        <translation>音が入っていません。話している場合は、マイクのミュートを解除するか、システムのプライバシー設定で許可するか、設定で別のマイクを選んでください。</translation>
    </message>
    <message>
        <source>The disk is refusing this recording ({cause}). Recording goes on, but free some space before you close the tutor.</source>
        <translation>録音をディスクに書き込めません（{cause}）。録音は続いていますが、アプリを閉じる前に空き容量を増やしてください。</translation>
    </message>
    <message>
        <source>Recording stopped at the limit of {minutes:.0f} minutes.</source>
        <translation>上限の{minutes:.0f}分に達したため、録音を止めました。</translation>
    </message>
    <message>
        <source>Recording stopped at the limit of {seconds:.0f} seconds.</source>
        <translation>上限の{seconds:.0f}秒に達したため、録音を止めました。</translation>
    </message>
    <message>
        <source>The microphone was disconnected. What you said until then is kept. Plug it in again, or choose another in Settings.</source>
        <translation>マイクの接続が切れました。そこまでの録音は保存されています。接続し直すか、設定で別のマイクを選んでください。</translation>
    </message>
    <message>
        <source>The microphone was disconnected. Plug it in, or choose another in Settings.</source>
        <translation>マイクの接続が切れました。接続し直すか、設定で別のマイクを選んでください。</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Romaji</source>
        <translation>ローマ字</translation>
    </message>
    <message>
        <source>Words to say</source>
        <translation>発音する言葉</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>マイクの音量</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>マイク</translation>
    </message>
    <message>
        <source>Looking up the reading…</source>
        <translation>読みを調べています…</translation>
    </message>
    <message>
        <source>This reading is guessed from the spelling. Click to correct it.</source>
        <translation>この読みはつづりから推測したものです。クリックすると修正できます。</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>推測</translation>
    </message>
    <message>
        <source>Type something to say above, or pick one of the examples.</source>
        <translation>上の欄に発音したい言葉を入力するか、例文を選んでください。</translation>
    </message>
    <message>
        <source>The pitch falls after ┐. Click a word to correct its reading or accent.</source>
        <translation>┐ のあとで声が下がります。単語をクリックすると、読みやアクセントを修正できます。</translation>
    </message>
    <message>
        <source>Click a word to correct its reading.</source>
        <translation>単語をクリックすると、読みを修正できます。</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>採点しています…</translation>
    </message>
    <message>
        <source>Press L to listen, then Space to say it</source>
        <translation>L キーでお手本を聞き、スペースキーで録音します</translation>
    </message>
    <message>
        <source>Opening the microphone…</source>
        <translation>マイクを準備しています…</translation>
    </message>
    <message>
        <source>Recording, {seconds:.0f} s. Press Space to stop</source>
        <translation>録音中 {seconds:.0f}秒（スペースキーで停止）</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Pronunciation</source>
        <translation>発音</translation>
    </message>
    <message>
        <source>Intelligibility</source>
        <translation>了解度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>間</translation>
    </message>
    <message>
        <source>Monotone</source>
        <translation>単調さ</translation>
    </message>
    <message>
        <source>the teacher’s score</source>
        <translation>先生の点数</translation>
    </message>
    <message>
        <source>{score:.0f} without skips</source>
        <translation>読み飛ばしを除くと{score:.0f}</translation>
    </message>
    <message>
        <source>out of 100</source>
        <translation>100点満点</translation>
    </message>
    <message>
        <source>not checked against teachers</source>
        <translation>教師の評価とは未照合</translation>
    </message>
    <message>
        <source>of words, estimated</source>
        <translation>伝わる単語（推定）</translation>
    </message>
    <message>
        <source>no limit set</source>
        <translation>制限時間なし</translation>
    </message>
    <message>
        <source>inside phrases</source>
        <translation>句の途中の回数</translation>
    </message>
    <message>
        <source>of the speech</source>
        <translation>発話中の割合</translation>
    </message>
</context>
<context>
    <name>TakeSheet</name>
    <message>
        <source>‹ Previous</source>
        <translation>‹ 前へ</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>次へ ›</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>A comment for the learner</source>
        <translation>学習者へのコメント</translation>
    </message>
    <message>
        <source>My score</source>
        <translation>先生の点数</translation>
    </message>
    <message>
        <source>Review a take</source>
        <translation>録音を確認</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Click a sound to flag
or to pass it.</source>
        <translation>音をクリックすると
正誤を切り替えます。</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>詳細…</translation>
    </message>
    <message>
        <source>Engine: {score:.0f}</source>
        <translation>エンジン：{score:.0f}</translation>
    </message>
    <message>
        <source>stress</source>
        <translation>強勢</translation>
    </message>
    <message>
        <source>accent</source>
        <translation>アクセント</translation>
    </message>
    <message>
        <source>added</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>{sound} is wrong</source>
        <translation>{sound} は誤り</translation>
    </message>
    <message>
        <source>The engine flagged it.</source>
        <translation>エンジンは誤りと判定しました。</translation>
    </message>
    <message>
        <source>The engine passed it.</source>
        <translation>エンジンは正しいと判定しました。</translation>
    </message>
</context>
<context>
    <name>TakeView</name>
    <message>
        <source>Your words</source>
        <translation>発音した言葉</translation>
    </message>
    <message>
        <source>▶ Play all</source>
        <translation>▶ 全体を再生</translation>
    </message>
    <message>
        <source>The audio file is missing.</source>
        <translation>音声ファイルが見つかりません。</translation>
    </message>
</context>
<context>
    <name>TalkBar</name>
    <message>
        <source>New talk</source>
        <translation>新しい発表</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比べる…</translation>
    </message>
    <message>
        <source>Drill weak words</source>
        <translation>苦手な単語を練習</translation>
    </message>
    <message>
        <source>Rehearse again</source>
        <translation>もう一度練習</translation>
    </message>
    <message>
        <source>Open audio or video…</source>
        <translation>音声や動画を開く…</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <translation>キー：{key}</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Two scored talks can be compared.</source>
        <translation>採点済みの発表が2つあると比べられます。</translation>
    </message>
    <message>
        <source>Presentations</source>
        <translation>発表</translation>
    </message>
</context>
<context>
    <name>TalkFindings</name>
    <message>
        <source>Words that a listener would most likely miss</source>
        <translation>聞き手に伝わりにくい単語</translation>
    </message>
    <message>
        <source>No word stood out as likely to be missed.</source>
        <translation>特に伝わりにくい単語はありませんでした。</translation>
    </message>
    <message>
        <source>Sounds most often wrong</source>
        <translation>誤りの多い音</translation>
    </message>
    <message>
        <source>No particular sound stood out as wrong.</source>
        <translation>特に気になる音はありませんでした。</translation>
    </message>
    <message>
        <source>Pauses, monotone stretches, and departures from the text</source>
        <translation>間、単調な部分、原稿と違う部分</translation>
    </message>
    <message>
        <source>No pause inside a phrase, monotone stretch or aside stood out.</source>
        <translation>句の途中の間、単調な部分、原稿にない発話は目立ちませんでした。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>単語</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>話し方</translation>
    </message>
    <message>
        <source>Likely missed at {times}</source>
        <translation>伝わりにくい箇所：{times}</translation>
    </message>
    <message>
        <source>{sound} sounded like {heard}</source>
        <translation>{sound} が {heard} に聞こえた</translation>
    </message>
    <message>
        <source>{sound} was left out</source>
        <translation>{sound} が抜けていた</translation>
    </message>
    <message>
        <source>{wrong} of {said} wrong: {words}</source>
        <translation>{said}回中{wrong}回：{words}</translation>
    </message>
    <message>
        <source>▨ Monotone</source>
        <translation>▨ 単調</translation>
    </message>
    <message>
        <source>{seconds:.1f} s at {time}</source>
        <translation>{time} から{seconds:.1f}秒</translation>
    </message>
    <message>
        <source>Pause inside a phrase</source>
        <translation>句の途中の間</translation>
    </message>
</context>
<context>
    <name>TalkForm</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>タイトル（省略可）</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>原稿</translation>
    </message>
    <message>
        <source>Type or paste what you will say, in English or Japanese.</source>
        <translation>話す内容を、英語か日本語で入力するか貼り付けてください。</translation>
    </message>
    <message>
        <source>Open a text file…</source>
        <translation>テキストファイルを開く…</translation>
    </message>
    <message>
        <source>Microphone level</source>
        <translation>マイクの音量</translation>
    </message>
    <message>
        <source>Your talks</source>
        <translation>これまでの発表</translation>
    </message>
    <message>
        <source>Your talks will appear here.</source>
        <translation>録音した発表がここに表示されます。</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>マイク</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>原稿を開く</translation>
    </message>
    <message>
        <source>With no script, an English talk is transcribed on this computer. A machine transcript can hide errors, so a script is better.</source>
        <translation>原稿がない場合、英語の発表はこのパソコンの中で文字起こしされます。自動の文字起こしでは誤りを見逃すことがあるため、原稿の入力をおすすめします。</translation>
    </message>
    <message>
        <source>You may skip, repeat and improvise, for up to {minutes:.0f} minutes.</source>
        <translation>読み飛ばし、言い直し、アドリブがあってもかまいません。最長{minutes:.0f}分です。</translation>
    </message>
</context>
<context>
    <name>TalkPage</name>
    <message>
        <source>One moment…</source>
        <translation>少々お待ちください…</translation>
    </message>
    <message>
        <source>Presentations</source>
        <translation>発表</translation>
    </message>
    <message>
        <source>Drop one file at a time.</source>
        <translation>ファイルは1つずつドロップしてください。</translation>
    </message>
    <message>
        <source>Discard this recording?</source>
        <translation>この録音を破棄しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Recording goes on until you choose.</source>
        <translation>どちらかを選ぶまで、録音は続きます。</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>録音を開く</translation>
    </message>
</context>
<context>
    <name>TalkSection</name>
    <message>
        <source>The latest {shown} of {total}</source>
        <translation>{total}件中、最新の{shown}件</translation>
    </message>
    <message>
        <source>Talks</source>
        <translation>発表</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Length / limit</source>
        <translation>時間 / 制限</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Intelligibility</source>
        <translation>了解度</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>間</translation>
    </message>
    <message>
        <source>Monotone</source>
        <translation>単調さ</translation>
    </message>
    <message>
        <source>Pace is in words a minute, and pauses are those inside phrases.</source>
        <translation>速さは1分あたりの語数、間は句の途中の間の回数です。</translation>
    </message>
    <message>
        <source>Pace is in morae a minute, and pauses are those inside phrases.</source>
        <translation>速さは1分あたりの拍数、間は句の途中の間の回数です。</translation>
    </message>
    <message>
        <source>Talks do not count towards the level or the average score. Their scores are made for read sentences, and have not been checked on spontaneous speech.</source>
        <translation>発表は、レベルと平均点には含めていません。点数は文の読み上げ用に作られたもので、自由な発話では検証していません。</translation>
    </message>
    <message>
        <source>* Scored against a machine&apos;s transcript, which can hide errors.</source>
        <translation>* 自動の文字起こしをもとに採点したため、誤りを見逃していることがあります。</translation>
    </message>
    <message>
        <source>{day}, in “{title}”</source>
        <translation>{day}「{title}」</translation>
    </message>
    <message>
        <source>Words that a listener would most likely miss: {words}</source>
        <translation>聞き手に伝わりにくい単語：{words}</translation>
    </message>
    <message>
        <source>{sound} ({wrong:,} of {said:,})</source>
        <translation>{sound}（{said:,}回中{wrong:,}回）</translation>
    </message>
    <message>
        <source>Sounds most often wrong: {sounds}</source>
        <translation>誤りの多い音：{sounds}</translation>
    </message>
    <message>
        <source>No word or sound was flagged.</source>
        <translation>指摘された単語や音はありません。</translation>
    </message>
    <message>
        <source>Estimated intelligibility</source>
        <translation>了解度（推定）</translation>
    </message>
    <message>
        <source>Untitled talk</source>
        <translation>無題の発表</translation>
    </message>
</context>
<context>
    <name>TalkTimeline</name>
    <message>
        <source>Sentences at a time: {count}</source>
        <translation>1点あたりの文の数：{count}</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>■ Intelligibility (estimated)</source>
        <translation>■ 了解度（推定）</translation>
    </message>
    <message>
        <source>Pace, in {unit}</source>
        <translation>速さ（{unit}）</translation>
    </message>
    <message>
        <source>│ Time limit</source>
        <translation>│ 制限時間</translation>
    </message>
    <message>
        <source>● Pronunciation</source>
        <translation>● 発音</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>文の数</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>{sign} Pause inside a phrase</source>
        <translation>{sign} 句の途中の間</translation>
    </message>
    <message>
        <source>Pitch, in semitones</source>
        <translation>声の高さ（半音）</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>▨ Monotone</source>
        <translation>▨ 単調</translation>
    </message>
</context>
<context>
    <name>TalkView</name>
    <message>
        <source>not judged</source>
        <translation>判定なし</translation>
    </message>
    <message>
        <source>The talk is saved in your history.</source>
        <translation>発表は履歴に保存されています。</translation>
    </message>
    <message>
        <source>{sign} pause</source>
        <translation>{sign} 間</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>苦手</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>読み飛ばし</translation>
    </message>
    <message>
        <source>The audio file is missing.</source>
        <translation>音声ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>Click to listen</source>
        <translation>クリックで再生</translation>
    </message>
    <message>
        <source>▶ Play</source>
        <translation>▶ 再生</translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation>■ 停止</translation>
    </message>
</context>
<context>
    <name>TalkWording</name>
    <message>
        <source>{time} over the {limit} limit</source>
        <translation>制限 {limit} を {time} 超過</translation>
    </message>
    <message>
        <source>{time} left of {limit}</source>
        <translation>制限 {limit} まで残り {time}</translation>
    </message>
    <message>
        <source>words a minute</source>
        <translation>語/分</translation>
    </message>
    <message>
        <source>morae a minute</source>
        <translation>拍/分</translation>
    </message>
    <message>
        <source>Sentence {first}</source>
        <translation>第{first}文</translation>
    </message>
    <message>
        <source>Sentences {first}–{last}</source>
        <translation>第{first}〜{last}文</translation>
    </message>
    <message>
        <source>pronunciation {figure:.0f}</source>
        <translation>発音 {figure:.0f}</translation>
    </message>
    <message>
        <source>intelligibility {figure:.0f}</source>
        <translation>了解度 {figure:.0f}</translation>
    </message>
    <message>
        <source>pace {figure:.0f}</source>
        <translation>速さ {figure:.0f}</translation>
    </message>
    <message>
        <source>The text is a machine transcript, which can hide errors: a word said wrongly may be written as another word, and pass. It may also mark a word that you never said.</source>
        <translation>この文章は自動の文字起こしです。誤って発音した単語が別の単語として書き起こされ、誤りを見逃すことがあります。言っていない単語が誤りとされることもあります。</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} / {total}</translation>
    </message>
</context>
<context>
    <name>TimePlot</name>
    <message>
        <source>The left and right arrows play each part in turn.</source>
        <translation>左右の矢印キーで、各部分を順に再生します。</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Your voice</source>
        <translation>あなたの声</translation>
    </message>
    <message>
        <source>Click a word or a sound to listen</source>
        <translation>単語や音をクリックすると再生します</translation>
    </message>
    <message>
        <source>Bar: you · Band: native range at your speed</source>
        <translation>棒：あなた · 帯：同じ速さでの母語話者の範囲</translation>
    </message>
    <message>
        <source>Pitch accent</source>
        <translation>アクセント</translation>
    </message>
    <message>
        <source>Line: you · Band: high and low morae</source>
        <translation>線：あなた · 帯：各拍の高低</translation>
    </message>
    <message>
        <source>Mora length</source>
        <translation>拍の長さ</translation>
    </message>
    <message>
        <source>Syllable length</source>
        <translation>音節の長さ</translation>
    </message>
</context>
<context>
    <name>TodayCard</name>
    <message>
        <source>Choosing what to practise…</source>
        <translation>練習する内容を選んでいます…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>始める</translation>
    </message>
    <message>
        <source>Share of today&apos;s set that is done</source>
        <translation>今日の練習の進み具合</translation>
    </message>
    <message>
        <source>Today&apos;s set</source>
        <translation>今日の練習</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Nothing is due today. Choose a lesson below, or paste a text.</source>
        <translation>今日の復習はありません。下からレッスンを選ぶか、文章を貼り付けてください。</translation>
    </message>
    <message>
        <source>Another set</source>
        <translation>もう1セット</translation>
    </message>
    <message>
        <source>✓ Done for today. A new set will be here tomorrow.</source>
        <translation>✓ 今日の練習は完了です。明日また新しい練習が届きます。</translation>
    </message>
    <message>
        <source>{done} of {total} said today</source>
        <translation>今日は{total}項目中{done}項目を練習しました</translation>
    </message>
    <message>
        <source>Today&apos;s set: {action}</source>
        <translation>今日の練習：{action}</translation>
    </message>
    <message>
        <source>{count} for your weak sounds ({sounds})</source>
        <translation>苦手な音（{sounds}）{count}項目</translation>
    </message>
    <message>
        <source>{count} due for review</source>
        <translation>復習{count}項目</translation>
    </message>
    <message>
        <source>{count} on sounds that many learners confuse</source>
        <translation>間違えやすい音{count}項目</translation>
    </message>
    <message>
        <source>{count} new</source>
        <translation>新規{count}項目</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Examples</source>
        <translation>例文</translation>
    </message>
    <message>
        <source>Open audio…</source>
        <translation>音声を開く…</translation>
    </message>
    <message>
        <source>Space starts and stops. Esc discards the take.</source>
        <translation>スペースキーで開始・停止します。Esc で録音を破棄します。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Audio and video ({patterns});;All files (*)</source>
        <translation>音声と動画 ({patterns});;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>録音を開く</translation>
    </message>
</context>
<context>
    <name>TranscriberButton</name>
    <message>
        <source>Download the transcriber ({total:.0f} MB)</source>
        <translation>文字起こしモデルをダウンロード（{total:.0f} MB）</translation>
    </message>
</context>
<context>
    <name>TranscriptSession</name>
    <message>
        <source>What you heard</source>
        <translation>聞き取った内容</translation>
    </message>
    <message>
        <source>Type the words that you understood</source>
        <translation>聞き取れた言葉を入力</translation>
    </message>
    <message>
        <source>I understood nothing</source>
        <translation>何も聞き取れなかった</translation>
    </message>
    <message>
        <source>Enter saves and goes on. With nothing typed, Enter plays again.</source>
        <translation>Enter で保存して次へ進みます。何も入力せずに Enter を押すと、もう一度再生します。</translation>
    </message>
    <message>
        <source>F5 plays at any time.</source>
        <translation>F5 でいつでも再生できます。</translation>
    </message>
    <message>
        <source>Write down</source>
        <translation>書き取る</translation>
    </message>
</context>
<context>
    <name>TranscriptSheet</name>
    <message>
        <source>Correct the transcript</source>
        <translation>文字起こしを修正</translation>
    </message>
    <message>
        <source>Change the script</source>
        <translation>原稿を変更</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>再採点</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>文字起こし</translation>
    </message>
    <message>
        <source>Write the words that you meant to say, not what they sounded like. Each word is judged against this text.</source>
        <translation>聞こえたとおりではなく、言おうとした単語を書いてください。この文章をもとに、単語ごとに判定します。</translation>
    </message>
    <message>
        <source>▶ Play this sentence</source>
        <translation>▶ この文を再生</translation>
    </message>
    <message>
        <source>▶ Play</source>
        <translation>▶ 再生</translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation>■ 停止</translation>
    </message>
    <message>
        <source>First type the words that you said.</source>
        <translation>まず、話した内容を入力してください。</translation>
    </message>
</context>
<context>
    <name>TrendCard</name>
    <message>
        <source>Trend</source>
        <translation>点数の推移</translation>
    </message>
    <message>
        <source>Mean overall score of each day</source>
        <translation>日ごとの総合点の平均</translation>
    </message>
    <message>
        <source>Overall score of each take</source>
        <translation>録音ごとの総合点</translation>
    </message>
    <message>
        <source>{caption}: from {first:.0f} to {last:.0f}</source>
        <translation>{caption}：{first:.0f}点から{last:.0f}点へ</translation>
    </message>
    <message>
        <source>classic engine</source>
        <translation>従来型エンジン</translation>
    </message>
    <message>
        <source>neural engine</source>
        <translation>ニューラルエンジン</translation>
    </message>
    <message>
        <source>Scores on different lines do not compare.</source>
        <translation>別々の線の点数は比較できません。</translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message>
        <source>Average score out of 100, day by day</source>
        <translation>日ごとの平均点（100点満点）</translation>
    </message>
    <message>
        <source>Average score out of 100, week by week</source>
        <translation>週ごとの平均点（100点満点）</translation>
    </message>
    <message>
        <source>Average score out of 100</source>
        <translation>平均点（100点満点）</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>上達の記録</translation>
    </message>
    <message>
        <source>The way of scoring changed in this period. Grey points were scored in another way and cannot be compared with the blue line.</source>
        <translation>この期間に採点方法が変わりました。灰色の点は別の方法で採点したもので、青い線とは比較できません。</translation>
    </message>
    <message>
        <source>Time spent speaking (tallest bar: {time})</source>
        <translation>発音した時間（最も高い棒：{time}）</translation>
    </message>
</context>
<context>
    <name>UnsavedOffer</name>
    <message>
        <source>Listen</source>
        <translation>聞く</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保存する</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>破棄する</translation>
    </message>
    <message>
        <source>A talk of {length} from {time} was not saved.</source>
        <translation>{time} の発表（{length}）が保存されていません。</translation>
    </message>
    <message>
        <source>A recording of “{text}” ({length}) from {time} was not saved.</source>
        <translation>{time} の「{text}」の録音（{length}）が保存されていません。</translation>
    </message>
    <message>
        <source>Free some disk space and keep it now. Closing the tutor would lose it.</source>
        <translation>ディスクの空き容量を増やして、今すぐ保存してください。アプリを閉じると失われます。</translation>
    </message>
    <message>
        <source>Yes, discard the talk</source>
        <translation>発表を破棄する</translation>
    </message>
    <message>
        <source>A discarded talk cannot be brought back.</source>
        <translation>破棄した発表は元に戻せません。</translation>
    </message>
</context>
<context>
    <name>WaveformPlot</name>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Start the first lesson</source>
        <translation>最初のレッスンを始める</translation>
    </message>
    <message>
        <source>Skip: I am a teacher</source>
        <translation>スキップ（先生の方）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>New learner</source>
        <translation>新しい学習者</translation>
    </message>
    <message>
        <source>Say a word or a sentence, and see what to fix. Your voice stays on this computer.</source>
        <translation>単語や文を発音すると、直すところがわかります。声がこのパソコンの外に送られることはありません。</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>マイク</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Not heard.</source>
        <translation>聞き取れませんでした。</translation>
    </message>
    <message>
        <source>You said something that is not in the text.</source>
        <translation>文にない言葉が入っていました。</translation>
    </message>
    <message>
        <source>Extra speech</source>
        <translation>余分な発話</translation>
    </message>
    <message>
        <source>The word as a whole was unclear.</source>
        <translation>単語全体がはっきりしませんでした。</translation>
    </message>
    <message>
        <source>pitch unclear</source>
        <translation>高さが不明瞭</translation>
    </message>
    <message>
        <source>no fall</source>
        <translation>下がり目なし</translation>
    </message>
    <message>
        <source>fell after {mora}</source>
        <translation>{mora}のあとで下降</translation>
    </message>
    <message>
        <source>long vowel</source>
        <translation>長音</translation>
    </message>
    <message>
        <source>double consonant</source>
        <translation>促音</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>抜け</translation>
    </message>
    <message>
        <source>Score {score:.0f}.</source>
        <translation>{score:.0f}点。</translation>
    </message>
    <message>
        <source>Accent: {heard}.</source>
        <translation>アクセント：{heard}。</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>余分</translation>
    </message>
    <message>
        <source>{seconds:.1f} s</source>
        <translation>{seconds:.1f}秒</translation>
    </message>
    <message>
        <source>A long pause of {seconds:.1f} seconds</source>
        <translation>{seconds:.1f}秒の長い間</translation>
    </message>
    <message>
        <source>{sound} was too short. Give it a full beat.</source>
        <translation>{sound} が短すぎました。1拍分の長さをとりましょう。</translation>
    </message>
    <message>
        <source>{sound} was too long. Keep it to one beat.</source>
        <translation>{sound} が長すぎました。1拍におさめましょう。</translation>
    </message>
    <message>
        <source>{sound} was left out.</source>
        <translation>{sound} が抜けていました。</translation>
    </message>
    <message>
        <source>{sound} was unclear.</source>
        <translation>{sound} がはっきりしませんでした。</translation>
    </message>
    <message>
        <source>{sound} sounded like {heard}.</source>
        <translation>{sound} が {heard} のように聞こえました。</translation>
    </message>
    <message>
        <source>It sounded like {heard}.</source>
        <translation>{heard} のように聞こえました。</translation>
    </message>
    <message>
        <source>{sound} after {before}</source>
        <translation>{before} のあとの {sound}</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>音</translation>
    </message>
    <message>
        <source>An extra {sound} was added.</source>
        <translation>余分な {sound} が入りました。</translation>
    </message>
    <message>
        <source>An extra {sound} was added after {before}.</source>
        <translation>{before} のあとに余分な {sound} が入りました。</translation>
    </message>
    <message>
        <source>You stressed syllable {heard}. Stress syllable {expected}.</source>
        <translation>第{heard}音節を強く言っていました。強勢は第{expected}音節に置きます。</translation>
    </message>
    <message>
        <source>Your pitch did not fall.</source>
        <translation>声が下がりませんでした。</translation>
    </message>
    <message>
        <source>Your pitch fell after {mora}.</source>
        <translation>{mora} のあとで声が下がりました。</translation>
    </message>
    <message>
        <source>It should not fall in this word.</source>
        <translation>この単語では下げません。</translation>
    </message>
    <message>
        <source>It should fall after {mora}.</source>
        <translation>{mora} のあとで下げましょう。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> または </translation>
    </message>
    <message>
        <source>{mora} (mora {number})</source>
        <translation>{mora}（{number}拍目）</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Learner</source>
        <translation>学習者</translation>
    </message>
    <message>
        <source>This take&apos;s audio or text can no longer be read.</source>
        <translation>この録音の音声または文を読み込めなくなっています。</translation>
    </message>
</context>
</TS>

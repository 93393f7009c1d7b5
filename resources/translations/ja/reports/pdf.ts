<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>ClassPages</name>
    <message>
      <source>* Scored in another way, and left out of the class's averages.</source>
      <translation>* 採点方法が異なるため、クラスの平均には含めていません。</translation>
    </message>
    <message>
      <source>Average level</source>
      <translation>平均レベル</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>変化</translation>
    </message>
    <message>
      <source>Class overview</source>
      <translation>クラスの概要</translation>
    </message>
    <message>
      <source>Clearly higher</source>
      <translation>はっきり上がった人</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>日数</translation>
    </message>
    <message>
      <source>From {low:.1f} to {high:.1f}</source>
      <translation>{low:.1f}〜{high:.1f}</translation>
    </message>
    <message>
      <source>Have practised</source>
      <translation>練習した人数</translation>
    </message>
    <message>
      <source>Improving</source>
      <translation>上達</translation>
    </message>
    <message>
      <source>Learners</source>
      <translation>学習者</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>レベル</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>No practice was recorded in this period.</source>
      <translation>この期間の練習の記録はありません。</translation>
    </message>
    <message>
      <source>No.</source>
      <translation>番号</translation>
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
      <source>To work on</source>
      <translation>課題の音</translation>
    </message>
    <message>
      <source>Too early for a trend</source>
      <translation>推移はまだ判定できません</translation>
    </message>
    <message>
      <source>Too few recordings</source>
      <translation>録音が足りません</translation>
    </message>
  </context>
  <context>
    <name>LearnerPages</name>
    <message>
      <source>Days practised</source>
      <translation>練習した日数</translation>
    </message>
    <message>
      <source>Homework</source>
      <translation>宿題</translation>
    </message>
    <message>
      <source>Last on {day}</source>
      <translation>最終練習日 {day}</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>レベル</translation>
    </message>
    <message>
      <source>Likely {low:.1f} to {high:.1f}</source>
      <translation>推定範囲 {low:.1f}〜{high:.1f}</translation>
    </message>
    <message>
      <source>Marks out of 100</source>
      <translation>100点満点</translation>
    </message>
    <message>
      <source>Needs {count} recordings</source>
      <translation>録音が{count}件必要です</translation>
    </message>
    <message>
      <source>No practice was recorded in this period.</source>
      <translation>この期間の練習の記録はありません。</translation>
    </message>
    <message>
      <source>Not handed in</source>
      <translation>未提出</translation>
    </message>
    <message>
      <source>Not marked yet</source>
      <translation>未採点</translation>
    </message>
    <message>
      <source>Student no. {number}</source>
      <translation>学籍番号 {number}</translation>
    </message>
    <message>
      <source>Teacher's comments</source>
      <translation>先生からのコメント</translation>
    </message>
    <message>
      <source>The latest {shown} of {total}</source>
      <translation>{total}件中、最新の{shown}件</translation>
    </message>
    <message>
      <source>{0:.0f} (suggested)</source>
      <translation>{0:.0f}（参考点）</translation>
    </message>
    <message>
      <source>{day}, on “{text}”</source>
      <translation>{day}「{text}」について</translation>
    </message>
  </context>
  <context>
    <name>Messages</name>
    <message>
      <source>Cannot write a PDF in {0}.</source>
      <translation>{0} に PDF を書き込めません。</translation>
    </message>
    <message>
      <source>The report needs a Japanese font: install fonts-noto-cjk or another.</source>
      <translation>レポートには日本語フォントが必要です。fonts-noto-cjk などをインストールしてください。</translation>
    </message>
  </context>
  <context>
    <name>ReportSections</name>
    <message>
      <source>As in: {words}</source>
      <translation>例：{words}</translation>
    </message>
    <message>
      <source>At first, and lately</source>
      <translation>初めのころと最近</translation>
    </message>
    <message>
      <source>Average score</source>
      <translation>平均点</translation>
    </message>
    <message>
      <source>No clear change</source>
      <translation>はっきりした変化なし</translation>
    </message>
    <message>
      <source>No word was found to be wrong.</source>
      <translation>誤りのある語は見つかりませんでした。</translation>
    </message>
    <message>
      <source>Page {number}</source>
      <translation>{number}ページ</translation>
    </message>
    <message>
      <source>Recordings: {count:,}</source>
      <translation>録音 {count:,}件</translation>
    </message>
    <message>
      <source>Scores are a computer's estimate from practice recordings, unless the teacher changed them. The level runs from 1 (poor) to 5 (excellent). Time speaking counts the recordings alone, not listening or preparing.</source>
      <translation>点数は、先生が変更したものを除き、練習の録音からコンピューターが推定したものです。レベルは 1（不十分）から 5（とてもよい）までです。「発音した時間」は録音の長さの合計で、聞いたり準備したりした時間は含みません。</translation>
    </message>
    <message>
      <source>The overall score and level in this language have not been checked against teachers' ratings, so take them as a rough guide.</source>
      <translation>この言語の総合点とレベルは、教師の評価との照合をしていません。目安としてご覧ください。</translation>
    </message>
    <message>
      <source>Time speaking</source>
      <translation>発音した時間</translation>
    </message>
    <message>
      <source>To work on</source>
      <translation>課題の音</translation>
    </message>
    <message>
      <source>Too early for a trend</source>
      <translation>推移はまだ判定できません</translation>
    </message>
    <message>
      <source>What went wrong, and in how many words</source>
      <translation>誤りの種類と語数</translation>
    </message>
    <message>
      <source>Words to practise</source>
      <translation>練習する語</translation>
    </message>
    <message>
      <source>{fault} ({count})</source>
      <translation>{fault}（{count}）</translation>
    </message>
  </context>
  <context>
    <name>ReportWording</name>
    <message>
      <source>Pronunciation report</source>
      <translation>発音レポート</translation>
    </message>
    <message>
      <source>d MMM</source>
      <extracomment>Qt's date formats: d is the day, M the month and y the year.</extracomment>
      <translation>M月d日</translation>
    </message>
    <message>
      <source>d MMM yyyy</source>
      <extracomment>Qt's date formats: d is the day, M the month and y the year.</extracomment>
      <translation>yyyy年M月d日</translation>
    </message>
    <message>
      <source>{first} to {last}</source>
      <translation>{first}〜{last}</translation>
    </message>
    <message>
      <source>{hours} h {minutes} min</source>
      <translation>{hours}時間{minutes}分</translation>
    </message>
    <message>
      <source>{language} pronunciation report</source>
      <translation>{language}の発音レポート</translation>
    </message>
    <message>
      <source>{minutes} min</source>
      <translation>{minutes}分</translation>
    </message>
    <message>
      <source>{seconds} s</source>
      <translation>{seconds}秒</translation>
    </message>
  </context>
  <context>
    <name>TalkSection</name>
    <message>
      <source>* Scored against a machine's transcript, which can hide errors.</source>
      <translation>* 自動の文字起こしをもとに採点したため、誤りを見逃していることがあります。</translation>
    </message>
    <message>
      <source>Day</source>
      <translation>日付</translation>
    </message>
    <message>
      <source>Estimated intelligibility</source>
      <translation>了解度（推定）</translation>
    </message>
    <message>
      <source>Intelligibility</source>
      <translation>了解度</translation>
    </message>
    <message>
      <source>Length / limit</source>
      <translation>時間 / 制限</translation>
    </message>
    <message>
      <source>Monotone</source>
      <translation>単調さ</translation>
    </message>
    <message>
      <source>No word or sound was flagged.</source>
      <translation>指摘された単語や音はありません。</translation>
    </message>
    <message>
      <source>Pace</source>
      <translation>速さ</translation>
    </message>
    <message>
      <source>Pace is in morae a minute, and pauses are those inside phrases.</source>
      <translation>速さは1分あたりの拍数、間は句の途中の間の回数です。</translation>
    </message>
    <message>
      <source>Pace is in words a minute, and pauses are those inside phrases.</source>
      <translation>速さは1分あたりの語数、間は句の途中の間の回数です。</translation>
    </message>
    <message>
      <source>Pauses</source>
      <translation>間</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>点数</translation>
    </message>
    <message>
      <source>Sounds most often wrong: {sounds}</source>
      <translation>誤りの多い音：{sounds}</translation>
    </message>
    <message>
      <source>Talk</source>
      <translation>タイトル</translation>
    </message>
    <message>
      <source>Talks</source>
      <translation>発表</translation>
    </message>
    <message>
      <source>Talks do not count towards the level or the average score. Their scores are made for read sentences, and have not been checked on spontaneous speech.</source>
      <translation>発表は、レベルと平均点には含めていません。点数は文の読み上げ用に作られたもので、自由な発話では検証していません。</translation>
    </message>
    <message>
      <source>The latest {shown} of {total}</source>
      <translation>{total}件中、最新の{shown}件</translation>
    </message>
    <message>
      <source>Untitled talk</source>
      <translation>無題の発表</translation>
    </message>
    <message>
      <source>Words that a listener would most likely miss: {words}</source>
      <translation>聞き手に伝わりにくい単語：{words}</translation>
    </message>
    <message>
      <source>{day}, in “{title}”</source>
      <translation>{day}「{title}」</translation>
    </message>
    <message>
      <source>{sound} ({wrong:,} of {said:,})</source>
      <translation>{sound}（{said:,}回中{wrong:,}回）</translation>
    </message>
  </context>
  <context>
    <name>TrendChart</name>
    <message>
      <source>Average score out of 100</source>
      <translation>平均点（100点満点）</translation>
    </message>
    <message>
      <source>Average score out of 100, day by day</source>
      <translation>日ごとの平均点（100点満点）</translation>
    </message>
    <message>
      <source>Average score out of 100, week by week</source>
      <translation>週ごとの平均点（100点満点）</translation>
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
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>HabitRow</name>
    <message>
      <source>Drill</source>
      <translation>ドリル</translation>
    </message>
    <message>
      <source>Drill: {habit}</source>
      <translation>ドリル：{habit}</translation>
    </message>
    <message>
      <source>Hear “{word}”</source>
      <translation>「{word}」を聞く</translation>
    </message>
    <message>
      <source>How often</source>
      <translation>頻度</translation>
    </message>
    <message>
      <source>↘ Fading</source>
      <translation>↘ 減っています</translation>
    </message>
    <message>
      <source>✓ Mended: {habit}</source>
      <translation>✓ 直りました：{habit}</translation>
    </message>
  </context>
  <context>
    <name>HabitsCard</name>
    <message>
      <source>A word plays the model, and then you.</source>
      <translation>単語を押すと、お手本とあなたの声が続けて流れます。</translation>
    </message>
    <message>
      <source>No habit stands out. One take cannot tell a habit from a slip, so it can take twenty different sentences for one to show.</source>
      <translation>目立つくせはありません。1 回の録音では、くせなのか言い間違いなのか分からないため、くせが見えるまでに 20 文ほどかかることがあります。</translation>
    </message>
    <message>
      <source>No lesson has this sound. Type a word with it in Practice.</source>
      <translation>この音を含むレッスンはありません。「練習」でこの音を含む単語を入力してください。</translation>
    </message>
    <message>
      <source>That take's audio is no longer here.</source>
      <translation>その録音の音声はもうありません。</translation>
    </message>
    <message>
      <source>Your habits</source>
      <translation>あなたのくせ</translation>
    </message>
  </context>
  <context>
    <name>LevelCard</name>
    <message>
      <source>An estimate from your latest {takes} takes, not a teacher's grade.</source>
      <translation>最近の録音{takes}件からの推定で、先生による評価ではありません。</translation>
    </message>
    <message>
      <source>Level</source>
      <translation>レベル</translation>
    </message>
    <message>
      <source>Not yet</source>
      <translation>判定前</translation>
    </message>
    <message>
      <source>One take's score is too noisy to give a level.</source>
      <translation>1回の点数はばらつきが大きく、レベルは判定できません。</translation>
    </message>
    <message>
      <source>Probably between {low:.1f} and {high:.1f}</source>
      <translation>おそらく{low:.1f}〜{high:.1f}の範囲です</translation>
    </message>
    <message>
      <source>Takes towards a level</source>
      <translation>レベル判定までの録音数</translation>
    </message>
    <message>
      <source>The scoring has changed, and earlier scores do not mix with the new ones.</source>
      <translation>採点方法が変わったため、以前の点数は新しい点数と合算しません。</translation>
    </message>
    <message>
      <source>{band:.1f} of 5</source>
      <translation>{band:.1f} / 5</translation>
    </message>
    <message>
      <source>{have} of the {needed} takes that it needs</source>
      <translation>必要な録音{needed}件のうち{have}件</translation>
    </message>
  </context>
  <context>
    <name>ProgressPage</name>
    <message>
      <source>No scores yet</source>
      <translation>まだ点数がありません</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>上達の記録</translation>
    </message>
    <message>
      <source>Read a few sentences, and see your level, your habits and what to practise.</source>
      <translation>いくつかの文を読むと、レベル、発音のくせ、練習することが分かります。</translation>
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
      <source>Start today's set</source>
      <translation>今日の練習を始める</translation>
    </message>
    <message>
      <source>Take the check</source>
      <translation>チェックを受ける</translation>
    </message>
    <message>
      <source>Take the three-minute check</source>
      <translation>3 分チェックを受ける</translation>
    </message>
    <message>
      <source>Today's set</source>
      <translation>今日の練習</translation>
    </message>
  </context>
  <context>
    <name>RepeatsCard</name>
    <message>
      <source>Change in score: {change:+d}</source>
      <translation>点数の変化：{change:+d}</translation>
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
      <source>Play one after the other</source>
      <translation>続けて再生</translation>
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
      <source>Say any word or sentence a second time, and you can hear both takes here.</source>
      <translation>同じ単語や文を2回録音すると、ここで聞き比べられます。</translation>
    </message>
    <message>
      <source>Text to compare</source>
      <translation>比べる文</translation>
    </message>
    <message>
      <source>The scoring changed between these two, so compare them by ear.</source>
      <translation>この2つの間に採点方法が変わったため、耳で比べてください。</translation>
    </message>
  </context>
  <context>
    <name>TrendCard</name>
    <message>
      <source>Earlier scoring, to {date}</source>
      <translation>以前の採点方法（{date} まで）</translation>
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
      <source>Scores on different lines do not compare.</source>
      <translation>別々の線の点数は比較できません。</translation>
    </message>
    <message>
      <source>Scoring since {date}</source>
      <translation>{date} からの採点方法</translation>
    </message>
    <message>
      <source>Trend</source>
      <translation>点数の推移</translation>
    </message>
    <message>
      <source>{caption}: from {first:.0f} to {last:.0f}</source>
      <translation>{caption}：{first:.0f}点から{last:.0f}点へ</translation>
    </message>
  </context>
</TS>

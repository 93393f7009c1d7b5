<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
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
      <source>No lesson has this sound. Type a word with it in Practice.</source>
      <translation>この音を含むレッスンはありません。「練習」でこの音を含む単語を入力してください。</translation>
    </message>
    <message>
      <source>No scores yet</source>
      <translation>まだ点数がありません</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>上達の記録</translation>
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
      <source>Today's set</source>
      <translation>今日の練習</translation>
    </message>
    <message>
      <source>Your sounds and scores appear here from your first take, and your level after {takes}.</source>
      <translation>1回録音すると音ごとの結果と点数が、{takes}回でレベルがここに表示されます。</translation>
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
    <name>SoundMap</name>
    <message>
      <source>How often each was right lately. Choose one to drill it.</source>
      <translation>最近、正しく言えた割合です。音を選ぶと練習できます。</translation>
    </message>
    <message>
      <source>Said fewer than {times} times: too soon to tell</source>
      <translation>{times}回未満のため、まだ判定できません</translation>
    </message>
    <message>
      <source>Sometimes off</source>
      <translation>ときどき不正確</translation>
    </message>
    <message>
      <source>Sounds</source>
      <translation>音</translation>
    </message>
    <message>
      <source>Sounds, from weak to strong</source>
      <translation>苦手な音から得意な音まで</translation>
    </message>
    <message>
      <source>Strong</source>
      <translation>得意</translation>
    </message>
    <message>
      <source>Weak</source>
      <translation>苦手</translation>
    </message>
    <message>
      <source>{sound}: right {right} of {said} times. {standing}</source>
      <translation>{sound}：{said}回中{right}回正確。{standing}</translation>
    </message>
  </context>
  <context>
    <name>TrendCard</name>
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
      <source>Trend</source>
      <translation>点数の推移</translation>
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
      <source>{caption}: from {first:.0f} to {last:.0f}</source>
      <translation>{caption}：{first:.0f}点から{last:.0f}点へ</translation>
    </message>
  </context>
</TS>

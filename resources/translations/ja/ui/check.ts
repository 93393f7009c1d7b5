<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>CheckDialog</name>
    <message>
      <source>Three-minute check</source>
      <translation>3 分チェック</translation>
    </message>
  </context>
  <context>
    <name>CheckOutcomeView</name>
    <message>
      <source>Drill your habit: {habit}</source>
      <translation>くせを直す練習：{habit}</translation>
    </message>
    <message>
      <source>Go on with the beginner lessons, from “{title}”</source>
      <translation>入門のレッスンを「{title}」から進める</translation>
    </message>
    <message>
      <source>Go on with the elementary lessons, from “{title}”</source>
      <translation>初級のレッスンを「{title}」から進める</translation>
    </message>
    <message>
      <source>Go on with the intermediate lessons, from “{title}”</source>
      <translation>中級のレッスンを「{title}」から進める</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開く</translation>
    </message>
    <message>
      <source>Start the plan</source>
      <translation>プランを始める</translation>
    </message>
    <message>
      <source>Today's set, on the Lessons page, follows this plan in five minutes a day. Take the check again in a few weeks.</source>
      <translation>レッスンのページの「今日の練習」で、このプランを 1 日 5 分ずつ進められます。数週間後にもう一度チェックを受けましょう。</translation>
    </message>
    <message>
      <source>Try a usual difficulty: {title}</source>
      <translation>よくある難所を試す：{title}</translation>
    </message>
    <message>
      <source>Your check</source>
      <translation>チェックの結果</translation>
    </message>
    <message>
      <source>Your plan</source>
      <translation>あなたのプラン</translation>
    </message>
  </context>
  <context>
    <name>CheckReading</name>
    <message>
      <source>Finish now</source>
      <translation>ここで終える</translation>
    </message>
    <message>
      <source>Leave the check</source>
      <translation>チェックをやめる</translation>
    </message>
    <message>
      <source>Listening…</source>
      <translation>聞いています…</translation>
    </message>
    <message>
      <source>Microphone level</source>
      <translation>マイクの音量</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>少々お待ちください…</translation>
    </message>
    <message>
      <source>Press Space, and read.</source>
      <translation>スペースキーを押して読んでください。</translation>
    </message>
    <message>
      <source>Progress through the check</source>
      <translation>チェックの進み具合</translation>
    </message>
    <message>
      <source>Read each sentence aloud in your usual way. The results come at the end.</source>
      <translation>いつもどおりに、1 文ずつ声に出して読んでください。結果は最後に出ます。</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>録音</translation>
    </message>
    <message>
      <source>Romaji</source>
      <translation>ローマ字</translation>
    </message>
    <message>
      <source>Skip this one</source>
      <translation>この文を飛ばす</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Three-minute check</source>
      <translation>3 分チェック</translation>
    </message>
    <message>
      <source>Words to say</source>
      <translation>発音する言葉</translation>
    </message>
    <message>
      <source>{number} of {count}</source>
      <translation>{number} / {count}</translation>
    </message>
  </context>
</TS>

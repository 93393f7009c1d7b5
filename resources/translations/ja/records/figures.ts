<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>The period ends on {0}, before it starts on {1}.</source>
      <translation>期間の終了日（{0}）が開始日（{1}）より前になっています。</translation>
    </message>
    <message>
      <source>{0} is not between {1} and {2}.</source>
      <translation>{0} は {1}〜{2} の範囲外です。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Cannot change {0}: {1}.</source>
      <translation>{0} を変更できません：{1}。</translation>
    </message>
    <message>
      <source>One of its rows does not fit the table {0}.</source>
      <translation>表 {0} に合わない行があります。</translation>
    </message>
    <message>
      <source>One of its rows has a value of the wrong kind.</source>
      <translation>値の種類が正しくない行があります。</translation>
    </message>
  </context>
</TS>

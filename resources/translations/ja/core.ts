<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Cannot save the settings: {0}.</source>
      <translation>設定を保存できません：{0}。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>In the sentence that begins “{0}”: {1}</source>
      <translation>「{0}」で始まる文：{1}</translation>
    </message>
  </context>
</TS>

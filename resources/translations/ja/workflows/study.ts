<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>In the sentence that begins “{0}”: {1}</source>
      <translation>「{0}」で始まる文：{1}</translation>
    </message>
    <message>
      <source>Unknown language {0!r}: use {1}.</source>
      <translation>言語 {0!r} には対応していません。{1} を指定してください。</translation>
    </message>
  </context>
</TS>

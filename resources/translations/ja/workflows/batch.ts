<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>The results file must end in .jsonl, .csv or .xlsx: {0}</source>
      <translation>結果のファイル名は .jsonl、.csv、.xlsx のいずれかで終わる必要があります：{0}</translation>
    </message>
  </context>
</TS>

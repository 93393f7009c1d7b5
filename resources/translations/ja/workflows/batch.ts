<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Another batch is writing {0}.</source>
      <translation>別の一括処理が {0} に書き込んでいます。</translation>
    </message>
    <message>
      <source>Cannot write {0}: {1}.</source>
      <translation>{0} を書き込めません：{1}。</translation>
    </message>
    <message>
      <source>The results file must end in .jsonl, .csv or .xlsx: {0}</source>
      <translation>結果のファイル名は .jsonl、.csv、.xlsx のいずれかで終わる必要があります：{0}</translation>
    </message>
  </context>
</TS>

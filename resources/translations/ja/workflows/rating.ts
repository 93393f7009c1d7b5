<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A rater needs a name of 1 to {0} characters.</source>
      <translation>評価者の名前は1〜{0}文字で入力してください。</translation>
    </message>
    <message>
      <source>A rating is from 1 to 5.</source>
      <translation>評価は1〜5で付けてください。</translation>
    </message>
    <message>
      <source>It needs rows with a mark in a column named rating.</source>
      <translation>rating という名前の列に評価の入った行が必要です。</translation>
    </message>
    <message>
      <source>Row {0} has a rating and no speaker.</source>
      <translation>{0} 行目には評価がありますが、話者がありません。</translation>
    </message>
    <message>
      <source>Row {0}: a rating is 1 to 5, right or wrong, not {1!r}.</source>
      <translation>{0} 行目：評価は 1〜5、right、wrong のいずれかです。{1!r} は使えません。</translation>
    </message>
    <message>
      <source>Row {0}: {1}</source>
      <translation>{0} 行目：{1}</translation>
    </message>
    <message>
      <source>{0} has no rated recordings. {1}</source>
      <translation>{0} には評価つきの録音がありません。{1}</translation>
    </message>
    <message>
      <source>{0} is over the limit of {1:,} rows.</source>
      <translation>{0} は上限の {1:,} 行を超えています。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A PDF needs Qt's system libraries: {0}.</source>
      <translation>PDF の作成には Qt のシステムライブラリが必要です：{0}。</translation>
    </message>
    <message>
      <source>A comment can have at most {0:,} characters.</source>
      <translation>コメントは{0:,}文字以内にしてください。</translation>
    </message>
    <message>
      <source>A gradebook's name must end in .xlsx or .csv: {0}</source>
      <translation>成績表のファイル名は .xlsx か .csv で終わる必要があります：{0}</translation>
    </message>
    <message>
      <source>A score runs from 0 to 100.</source>
      <translation>点数は0〜100で付けてください。</translation>
    </message>
    <message>
      <source>Give readings either in {braces} or in their own columns, not both.</source>
      <translation>読みは、波かっこ {braces} の中か専用の列の、どちらか一方に書いてください。</translation>
    </message>
    <message>
      <source>Item {0}: {1}</source>
      <translation>項目{0}：{1}</translation>
    </message>
    <message>
      <source>Mark a word as {word:reading} or {word:reading:accent}, with no |.</source>
      <translation>単語は {word:reading}（単語:読み）または {word:reading:accent}（単語:読み:アクセント）の形で書き、| は使わないでください。</translation>
    </message>
    <message>
      <source>No learner or item was chosen for it.</source>
      <translation>学習者または項目が選ばれていません。</translation>
    </message>
    <message>
      <source>The lesson has nothing to say in it.</source>
      <translation>このレッスンには発音する内容がありません。</translation>
    </message>
    <message>
      <source>The lesson has {0:,} items, where the limit is {1}.</source>
      <translation>このレッスンには{0:,}項目ありますが、上限は{1}項目です。</translation>
    </message>
    <message>
      <source>The message can have at most {0:,} characters.</source>
      <translation>メッセージは{0:,}文字以内にしてください。</translation>
    </message>
    <message>
      <source>The report must end in .pdf, .xlsx or .csv: {0}</source>
      <translation>レポートのファイル名は .pdf、.xlsx、.csv のいずれかで終わる必要があります：{0}</translation>
    </message>
    <message>
      <source>{0} has no recordings in it.</source>
      <translation>{0} に録音がありません。</translation>
    </message>
    <message>
      <source>{0} has over {1:,} recordings. Choose a subfolder.</source>
      <translation>{0} の録音が{1:,}件を超えています。サブフォルダーを選んでください。</translation>
    </message>
    <message>
      <source>{0} is over the limit of {1} MB.</source>
      <translation>{0} は上限の {1} MB を超えています。</translation>
    </message>
    <message>
      <source>{0}, row {1} has no text.</source>
      <translation>{0} の{1}行目に文がありません。</translation>
    </message>
    <message>
      <source>{0}, row {1}: {2}</source>
      <translation>{0} の{1}行目：{2}</translation>
    </message>
  </context>
</TS>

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
      <source>Cannot make the folder {0}: {1}.</source>
      <translation>フォルダー {0} を作れません：{1}。</translation>
    </message>
    <message>
      <source>It did not sound like this item.</source>
      <translation>この項目には聞こえませんでした。</translation>
    </message>
    <message>
      <source>It was not found in the recording.</source>
      <translation>録音の中に見つかりませんでした。</translation>
    </message>
    <message>
      <source>Listen to your teacher's model, and then say it straight after.</source>
      <translation>先生のお手本を聞いて、すぐあとに続けて言ってみましょう。</translation>
    </message>
    <message>
      <source>The file's name does not say whose it is.</source>
      <translation>ファイル名からは誰のものか分かりません。</translation>
    </message>
    <message>
      <source>This one was not quite right.</source>
      <translation>あと少しです。</translation>
    </message>
    <message>
      <source>Type or select the words to save first.</source>
      <translation>保存する文を入力するか選択してください。</translation>
    </message>
    <message>
      <source>{0} is graded on a scale. Set the assignment's grade to points.</source>
      <translation>{0} は評価尺度で評定されています。課題の評点タイプを「評点」にしてください。</translation>
    </message>
    <message>
      <source>{0} is not Moodle's grading worksheet, in English or Japanese.</source>
      <translation>{0} は、英語または日本語の Moodle の評定ワークシートではありません。</translation>
    </message>
  </context>
</TS>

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
      <source>A drill of one sound</source>
      <translation>音のドリル</translation>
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
      <source>A sound added</source>
      <translation>余分な音が入る</translation>
    </message>
    <message>
      <source>A sound left out</source>
      <translation>音が抜ける</translation>
    </message>
    <message>
      <source>A sound said as another</source>
      <translation>別の音になる</translation>
    </message>
    <message>
      <source>A sound too long or too short</source>
      <translation>音が長すぎる・短すぎる</translation>
    </message>
    <message>
      <source>Cannot make the folder {0}: {1}.</source>
      <translation>フォルダー {0} を作れません：{1}。</translation>
    </message>
    <message>
      <source>Give readings either in {braces} or in their own columns, not both.</source>
      <translation>読みは、波かっこ {braces} の中か専用の列の、どちらか一方に書いてください。</translation>
    </message>
    <message>
      <source>It did not sound like this item.</source>
      <translation>この項目には聞こえませんでした。</translation>
    </message>
    <message>
      <source>It does not sound like “{0}”.</source>
      <translation>「{0}」には聞こえません。</translation>
    </message>
    <message>
      <source>It is noisy or distorted.</source>
      <translation>雑音や音割れがあります。</translation>
    </message>
    <message>
      <source>It lasts {0:.0f} s, with more in it than “{1}”.</source>
      <translation>長さが {0:.0f} 秒あり、「{1}」以外の部分が入っています。</translation>
    </message>
    <message>
      <source>It was not found in the recording.</source>
      <translation>録音の中に見つかりませんでした。</translation>
    </message>
    <message>
      <source>Item {0}: {1}</source>
      <translation>項目{0}：{1}</translation>
    </message>
    <message>
      <source>Listen to your teacher's model, and then say it straight after.</source>
      <translation>先生のお手本を聞いて、すぐあとに続けて言ってみましょう。</translation>
    </message>
    <message>
      <source>Mark a word as {word:reading} or {word:reading:accent}, with no |.</source>
      <translation>単語は {word:reading}（単語:読み）または {word:reading:accent}（単語:読み:アクセント）の形で書き、| は使わないでください。</translation>
    </message>
    <message>
      <source>No speech was heard in it.</source>
      <translation>声が聞き取れません。</translation>
    </message>
    <message>
      <source>Pitch accent in the wrong place</source>
      <translation>アクセントの位置が違う</translation>
    </message>
    <message>
      <source>Stress on the wrong syllable</source>
      <translation>強勢の位置が違う</translation>
    </message>
    <message>
      <source>The file's name does not say whose it is.</source>
      <translation>ファイル名からは誰のものか分かりません。</translation>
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
      <source>There is no class or homework to close.</source>
      <translation>保管するクラスや宿題がありません。</translation>
    </message>
    <message>
      <source>This one was not quite right.</source>
      <translation>あと少しです。</translation>
    </message>
    <message>
      <source>Three-minute check</source>
      <translation>3 分チェック</translation>
    </message>
    <message>
      <source>Today's set</source>
      <translation>今日の練習</translation>
    </message>
    <message>
      <source>Type or select the words to save first.</source>
      <translation>保存する文を入力するか選択してください。</translation>
    </message>
    <message>
      <source>{0} (learners: {1})</source>
      <translation>{0}（{1} 人）</translation>
    </message>
    <message>
      <source>{0} is graded on a scale. Set the assignment's grade to points.</source>
      <translation>{0} は評価尺度で評定されています。課題の評点タイプを「評点」にしてください。</translation>
    </message>
    <message>
      <source>{0} is not Moodle's grading worksheet, in English or Japanese.</source>
      <translation>{0} は、英語または日本語の Moodle の評定ワークシートではありません。</translation>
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

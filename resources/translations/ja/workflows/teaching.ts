<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A drill of one sound</source>
      <translation>音のドリル</translation>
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
      <source>Give readings either in {braces} or in their own columns, not both.</source>
      <translation>読みは、波かっこ {braces} の中か専用の列の、どちらか一方に書いてください。</translation>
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
      <source>Item {0}: {1}</source>
      <translation>項目{0}：{1}</translation>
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
      <source>Three-minute check</source>
      <translation>3 分チェック</translation>
    </message>
    <message>
      <source>Today's set</source>
      <translation>今日の練習</translation>
    </message>
    <message>
      <source>{0} (learners: {1})</source>
      <translation>{0}（{1} 人）</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Add one word at a time.</source>
      <translation>一語ずつ追加してください。</translation>
    </message>
    <message>
      <source>No word of this talk was mispronounced, so there is nothing to drill.</source>
      <translation>この発表には発音を誤った単語がないため、練習する単語はありません。</translation>
    </message>
    <message>
      <source>That take is not a talk.</source>
      <translation>その録音は発表ではありません。</translation>
    </message>
    <message>
      <source>The output would replace the recording itself: choose another name.</source>
      <translation>出力先が元の録音と同じです。別の名前を選んでください。</translation>
    </message>
    <message>
      <source>This take cannot be corrected. {0}</source>
      <translation>このテイクは補正できません。{0}</translation>
    </message>
  </context>
</TS>

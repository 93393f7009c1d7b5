<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A reading can have at most {0:,} characters.</source>
      <translation>読みは{0:,}文字以内にしてください。</translation>
    </message>
    <message>
      <source>English</source>
      <translation>英語</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>日本語</translation>
    </message>
    <message>
      <source>The list of words is empty.</source>
      <translation>単語のリストが空です。</translation>
    </message>
    <message>
      <source>The text has bytes that are not UTF-8: type or save it again.</source>
      <translation>文に UTF-8 ではないバイトが含まれています。入力し直すか、保存し直してください。</translation>
    </message>
    <message>
      <source>The text has no words to say, only punctuation or symbols.</source>
      <translation>句読点や記号だけで、発音する単語がありません。</translation>
    </message>
    <message>
      <source>The text is empty: type a word or a sentence.</source>
      <translation>単語か文を入力してください。</translation>
    </message>
    <message>
      <source>The text is too long: {0:,} characters, where the limit is {1:,}.</source>
      <translation>文が長すぎます（{0:,}文字、上限は{1:,}文字）。</translation>
    </message>
    <message>
      <source>Unknown language {0!r}: use {1}.</source>
      <translation>言語 {0!r} には対応していません。{1} を指定してください。</translation>
    </message>
  </context>
</TS>

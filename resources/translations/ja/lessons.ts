<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>The sentence that begins “{0}” is over {1:,} characters long: split it with a full stop.</source>
      <translation>「{0}」で始まる文が{1:,}文字を超えています。句点やピリオドで区切ってください。</translation>
    </message>
    <message>
      <source>The text has no sentences: paste some English or Japanese.</source>
      <translation>文が見つかりません。英語か日本語の文章を貼り付けてください。</translation>
    </message>
    <message>
      <source>The text is too long for one lesson: {0:,} characters, where the limit is {1:,}.</source>
      <translation>1つのレッスンには長すぎます（{0:,}文字、上限は{1:,}文字）。</translation>
    </message>
    <message>
      <source>“{0}” has no minimal pairs to make a quiz from.</source>
      <translation>「{0}」には、クイズに使えるミニマルペアがありません。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A reading cannot begin with ー.</source>
      <translation>読みを「ー」で始めることはできません。</translation>
    </message>
    <message>
      <source>The accent of {0} must be a number from 0 to {1}.</source>
      <translation>{0} のアクセントは0〜{1}の数字で指定してください。</translation>
    </message>
    <message>
      <source>The corrections overlap, or lie outside the text.</source>
      <translation>修正箇所が重なっているか、文の範囲外です。</translation>
    </message>
    <message>
      <source>The reading has no kana in it.</source>
      <translation>読みに仮名が含まれていません。</translation>
    </message>
    <message>
      <source>The text is too long once its symbols are written out.</source>
      <translation>記号を読みに直すと、文が長くなりすぎます。</translation>
    </message>
    <message>
      <source>There is no word to correct in “{0}”.</source>
      <translation>「{0}」には修正できる単語がありません。</translation>
    </message>
    <message>
      <source>Write the reading in kana or romaji: “{0}” is neither.</source>
      <translation>読みは、かなかローマ字で入力してください。「{0}」はどちらでもありません。</translation>
    </message>
    <message>
      <source>“{0}” cannot be read as Japanese. Write it in kana.</source>
      <translation>「{0}」は日本語として読めません。仮名で書いてください。</translation>
    </message>
  </context>
</TS>

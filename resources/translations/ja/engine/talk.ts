<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>That did not sound like this script. Check that it is the right one.</source>
      <translation>この原稿とは違う内容に聞こえました。原稿が正しいか確認してください。</translation>
    </message>
    <message>
      <source>The script has no words to say, only punctuation, symbols or notes.</source>
      <translation>原稿が句読点、記号、メモだけで、発音する単語がありません。</translation>
    </message>
    <message>
      <source>The script is empty.</source>
      <translation>原稿が空です。</translation>
    </message>
    <message>
      <source>The script is too long: {0:,} characters, where the limit is {1:,}.</source>
      <translation>原稿が長すぎます（{0:,}文字、上限は{1:,}文字）。</translation>
    </message>
    <message>
      <source>The talk is longer than the limit of {0:g} minutes.</source>
      <translation>発表が上限の{0:g}分を超えています。</translation>
    </message>
    <message>
      <source>The transcript does not fit the speech. Correct it, or give the script.</source>
      <translation>文字起こしが音声と合いません。修正するか、原稿を入力してください。</translation>
    </message>
    <message>
      <source>This does not sound like English, and only English can be transcribed. A talk in Japanese needs its script.</source>
      <translation>英語ではないようです。文字起こしができるのは英語だけで、日本語の発表には原稿が必要です。</translation>
    </message>
    <message>
      <source>Unknown language {0!r}: use {1}.</source>
      <translation>言語 {0!r} には対応していません。{1} を指定してください。</translation>
    </message>
  </context>
</TS>

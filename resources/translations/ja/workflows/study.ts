<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>No speech was heard in {0}.</source>
      <translation>{0} から話し声が聞き取れませんでした。</translation>
    </message>
    <message>
      <source>The instructions can have at most {0:,} characters.</source>
      <translation>指示は {0:,} 文字までです。</translation>
    </message>
    <message>
      <source>The lesson has nothing to say in it.</source>
      <translation>このレッスンには発音する内容がありません。</translation>
    </message>
    <message>
      <source>The list is over the limit of {0:,} rows. Export a part.</source>
      <translation>リストが上限の {0:,} 行を超えています。一部だけを書き出してください。</translation>
    </message>
    <message>
      <source>The words were not found in {0}. They must be what is said, not a translation.</source>
      <translation>{0} の中にその文が見つかりません。翻訳ではなく、話されているとおりの文が必要です。</translation>
    </message>
    <message>
      <source>Unknown language {0!r}: use {1}.</source>
      <translation>言語 {0!r} には対応していません。{1} を指定してください。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>No speech was heard in {0}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The lesson has nothing to say in it.</source>
      <translation>このレッスンには発音する内容がありません。</translation>
    </message>
    <message>
      <source>The list is over the limit of {0:,} rows. Export a part.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The words were not found in {0}. They must be what is said, not a translation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unknown language {0!r}: use {1}.</source>
      <translation>言語 {0!r} には対応していません。{1} を指定してください。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>The in-domain text has no words.</source>
      <translation>分野の文章に単語がありません。</translation>
    </message>
    <message>
      <source>The in-domain text must be in English.</source>
      <translation>分野の文章は英語で書かれている必要があります。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Only two talks that have been scored can be compared.</source>
      <translation>比べられるのは、採点済みの発表どうしだけです。</translation>
    </message>
    <message>
      <source>These two talks are in different languages, so they cannot be compared.</source>
      <translation>2つの発表は言語が異なるため、比べられません。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>The English man's voice is not installed: run `tutor models install --voices`.</source>
      <translation>英語の男性の音声がインストールされていません。`tutor models install --voices` を実行してください。</translation>
    </message>
    <message>
      <source>The English voice is damaged: open the tutor's window afresh, or run `tutor models install`.</source>
      <translation>英語の音声が壊れています。アプリを開き直すか、`tutor models install` を実行してください。</translation>
    </message>
    <message>
      <source>The English voice is not installed: run `tutor models install`.</source>
      <translation>英語の音声がインストールされていません。`tutor models install` を実行してください。</translation>
    </message>
  </context>
</TS>

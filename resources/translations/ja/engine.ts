<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>The model {0} is damaged; delete it and install again.</source>
      <translation>モデル {0} が壊れています。削除してインストールし直してください。</translation>
    </message>
    <message>
      <source>The model {0} is missing or damaged; install again.</source>
      <translation>モデル {0} が見つからないか、壊れています。インストールし直してください。</translation>
    </message>
    <message>
      <source>The neural engine is not installed: run `tutor models install`.</source>
      <translation>ニューラルエンジンがインストールされていません。`tutor models install` を実行してください。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Cannot change {0}: {1}.</source>
      <translation>{0} を変更できません：{1}。</translation>
    </message>
    <message>
      <source>Cannot delete {0}: {1}.</source>
      <translation>{0} を削除できません：{1}。</translation>
    </message>
    <message>
      <source>Cannot keep data in {0}: {1}.</source>
      <translation>{0} にデータを保存できません：{1}。</translation>
    </message>
    <message>
      <source>Cannot read {0}: {1}.</source>
      <translation>{0} を読み込めません：{1}。</translation>
    </message>
    <message>
      <source>Cannot restore {0}: its database is damaged.</source>
      <translation>{0} を復元できません：データベースが壊れています。</translation>
    </message>
    <message>
      <source>Cannot restore {0}: its database is empty.</source>
      <translation>{0} を復元できません：データベースが空です。</translation>
    </message>
    <message>
      <source>Cannot restore {0}: {1}</source>
      <translation>{0} を復元できません：{1}</translation>
    </message>
    <message>
      <source>Cannot write {0}: {1}.</source>
      <translation>{0} を書き込めません：{1}。</translation>
    </message>
    <message>
      <source>The disk of {0} needs {1:,.0f} MB free for it.</source>
      <translation>{0} のディスクに {1:,.0f} MB の空きが必要です。</translation>
    </message>
    <message>
      <source>its database</source>
      <translation>データベース</translation>
    </message>
    <message>
      <source>{0} is damaged, or is not one of the tutor's files.</source>
      <translation>{0} は壊れているか、このアプリのファイルではありません。</translation>
    </message>
    <message>
      <source>{0} is damaged.</source>
      <translation>{0} が壊れています。</translation>
    </message>
    <message>
      <source>{0} is not a backup of the tutor's.</source>
      <translation>{0} はこのアプリのバックアップではありません。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Cannot read {0}: {1}.</source>
      <translation>{0} を読み込めません：{1}。</translation>
    </message>
    <message>
      <source>No recording could be read: {0}</source>
      <translation>どの録音も読み込めませんでした：{0}</translation>
    </message>
    <message>
      <source>None of the items was found in it.</source>
      <translation>どの項目も見つかりませんでした。</translation>
    </message>
    <message>
      <source>There is no folder or zip named {0}.</source>
      <translation>{0} というフォルダーや zip はありません。</translation>
    </message>
    <message>
      <source>{0} has no recordings in it.</source>
      <translation>{0} に録音がありません。</translation>
    </message>
    <message>
      <source>{0} has over {1:,} files. Collect one class at a time.</source>
      <translation>{0} には {1:,} を超えるファイルがあります。クラスごとに回収してください。</translation>
    </message>
    <message>
      <source>{0} is not a zip file, or is damaged.</source>
      <translation>{0} は zip ファイルではないか、壊れています。</translation>
    </message>
    <message>
      <source>{0} is over the limit of {1} GB.</source>
      <translation>{0} は上限の {1} GB を超えています。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Another copy of the tutor is busy with {0}. Try again.</source>
      <translation>別に起動しているこのアプリが {0} を使用中です。もう一度お試しください。</translation>
    </message>
    <message>
      <source>Cannot keep data in {0}: {1}.</source>
      <translation>{0} にデータを保存できません：{1}。</translation>
    </message>
    <message>
      <source>Cannot use {0}: {1}.</source>
      <translation>{0} を使用できません：{1}。</translation>
    </message>
    <message>
      <source>Cannot write in {0}. Allow writing there, or set TUTOR_HOME to another folder.</source>
      <translation>{0} に書き込めません。書き込みを許可するか、TUTOR_HOME に別のフォルダーを指定してください。</translation>
    </message>
    <message>
      <source>That take has been deleted.</source>
      <translation>その録音は削除されています。</translation>
    </message>
    <message>
      <source>The disk of {0} is full. Free some space and try again.</source>
      <translation>{0} のあるディスクがいっぱいです。空き容量を増やして、もう一度お試しください。</translation>
    </message>
    <message>
      <source>This take is saved but has not been scored yet.</source>
      <translation>この録音は保存されていますが、まだ採点されていません。</translation>
    </message>
    <message>
      <source>{0} belongs to another program. Move it away.</source>
      <translation>{0} は別のプログラムのファイルです。ほかの場所へ移してください。</translation>
    </message>
    <message>
      <source>{0} is damaged. Open the tutor's window afresh to recover it or restore a backup.</source>
      <translation>{0} が壊れています。アプリを開き直して、データを修復するか、バックアップから復元してください。</translation>
    </message>
    <message>
      <source>{0} was saved by a newer tutor. Update this one to open it.</source>
      <translation>{0} は新しいバージョンで保存されています。開くにはアプリを更新してください。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Interface</name>
    <message>
      <source>en</source>
      <comment>The code of this translation's language</comment>
      <translation>ja</translation>
    </message>
  </context>
  <context>
    <name>InterfaceChooser</name>
    <message>
      <source>Language of the interface</source>
      <translation>表示言語</translation>
    </message>
    <message>
      <source>System language</source>
      <translation>システムの言語</translation>
    </message>
  </context>
  <context>
    <name>Jobs</name>
    <message>
      <source>Something went wrong. Please try again.</source>
      <translation>問題が発生しました。もう一度お試しください。</translation>
    </message>
  </context>
  <context>
    <name>SoundService</name>
    <message>
      <source>No sound is arriving. If you are speaking, unmute the microphone, allow it in the system's privacy settings, or choose another in Settings.</source>
      <translation>音が入っていません。話している場合は、マイクのミュートを解除するか、システムのプライバシー設定で許可するか、設定で別のマイクを選んでください。</translation>
    </message>
    <message>
      <source>Recording stopped at the limit of {minutes:.0f} minutes.</source>
      <translation>上限の{minutes:.0f}分に達したため、録音を止めました。</translation>
    </message>
    <message>
      <source>Recording stopped at the limit of {seconds:.0f} seconds.</source>
      <translation>上限の{seconds:.0f}秒に達したため、録音を止めました。</translation>
    </message>
    <message>
      <source>The disk is refusing this recording ({cause}). Recording goes on, but free some space before you close the tutor.</source>
      <translation>録音をディスクに書き込めません（{cause}）。録音は続いていますが、アプリを閉じる前に空き容量を増やしてください。</translation>
    </message>
    <message>
      <source>The microphone was disconnected. Plug it in, or choose another in Settings.</source>
      <translation>マイクの接続が切れました。接続し直すか、設定で別のマイクを選んでください。</translation>
    </message>
    <message>
      <source>The microphone was disconnected. What you said until then is kept. Plug it in again, or choose another in Settings.</source>
      <translation>マイクの接続が切れました。そこまでの録音は保存されています。接続し直すか、設定で別のマイクを選んでください。</translation>
    </message>
  </context>
  <context>
    <name>Workspace</name>
    <message>
      <source>Learner</source>
      <translation>学習者</translation>
    </message>
    <message>
      <source>This take's audio or text can no longer be read.</source>
      <translation>この録音の音声または文を読み込めなくなっています。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>Cannot read {0}: {1}.</source>
      <translation>{0} を読み込めません：{1}。</translation>
    </message>
    <message>
      <source>No microphone was found. Plug one in and press Record, or open an audio file.</source>
      <translation>マイクが見つかりません。マイクを接続して「録音」を押すか、音声ファイルを開いてください。</translation>
    </message>
    <message>
      <source>Nothing can be played. Connect speakers or headphones.</source>
      <translation>再生できません。スピーカーかヘッドホンを接続してください。</translation>
    </message>
    <message>
      <source>Recording and playback need the PortAudio library (libportaudio2 on Debian and Ubuntu). Audio files can be scored without it.</source>
      <translation>録音と再生には PortAudio ライブラリ（Debian と Ubuntu では libportaudio2）が必要です。音声ファイルの採点は、なくても行えます。</translation>
    </message>
    <message>
      <source>The microphone cannot be opened. Allow this app to use it in the system's privacy settings, close other apps that use it, or choose another in Settings.</source>
      <translation>マイクを使用できません。システムのプライバシー設定でこのアプリに許可するか、マイクを使っているほかのアプリを閉じるか、設定で別のマイクを選んでください。</translation>
    </message>
    <message>
      <source>The sound system has stopped answering. Your takes are safe. To record or listen again, close the tutor and open it again.</source>
      <translation>音声システムが応答しなくなりました。保存済みの録音は無事です。録音や再生を続けるには、このアプリを閉じて開き直してください。</translation>
    </message>
    <message>
      <source>The speed must be from {0:g} to {1:g}, not {2:g}.</source>
      <translation>速さは{0:g}〜{1:g}で指定してください（指定された値：{2:g}）。</translation>
    </message>
    <message>
      <source>{0} has no sound track.</source>
      <translation>{0} に音声トラックがありません。</translation>
    </message>
    <message>
      <source>{0} holds no sound.</source>
      <translation>{0} に音が入っていません。</translation>
    </message>
    <message>
      <source>{0} is cut short: its end is missing. Copy or record it again.</source>
      <translation>{0} は途中で切れています。コピーか録音をやり直してください。</translation>
    </message>
    <message>
      <source>{0} is empty.</source>
      <translation>{0} は空です。</translation>
    </message>
    <message>
      <source>{0} is longer than the limit of {1:.0f} s. Score a talk under Presentations, or with --text-file.</source>
      <translation>{0} は上限の{1:.0f}秒を超えています。長い録音は「発表」のページか、--text-file で採点してください。</translation>
    </message>
    <message>
      <source>{0} is longer than the limit of {1:g} minutes.</source>
      <translation>{0} は上限の{1:g}分を超えています。</translation>
    </message>
    <message>
      <source>{0} is not an audio file, or is cut short or damaged.</source>
      <translation>{0} は音声ファイルではないか、途中で切れているか、壊れています。</translation>
    </message>
    <message>
      <source>{0} is not connected. Plug it in, or choose another in Settings.</source>
      <translation>{0} が接続されていません。接続するか、設定で別のマイクを選んでください。</translation>
    </message>
  </context>
</TS>

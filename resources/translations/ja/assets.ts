<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A talk with no script needs the transcriber: run `tutor models install --transcriber`, or give the script.</source>
      <translation>原稿のない発表には文字起こしモデルが必要です。`tutor models install --transcriber` を実行するか、原稿を指定してください。</translation>
    </message>
    <message>
      <source>Cannot download {0} from {1}: {2}.</source>
      <translation>{1} から {0} をダウンロードできません：{2}。</translation>
    </message>
    <message>
      <source>Cannot read {0}: {1}.</source>
      <translation>{0} を読み込めません：{1}。</translation>
    </message>
    <message>
      <source>Cannot save {0}: {1}.</source>
      <translation>{0} を保存できません：{1}。</translation>
    </message>
    <message>
      <source>Cannot write to {0}: {1}.</source>
      <translation>{0} に書き込めません：{1}。</translation>
    </message>
    <message>
      <source>Cannot write {0}: {1}.</source>
      <translation>{0} を書き込めません：{1}。</translation>
    </message>
    <message>
      <source>HF_HUB_OFFLINE is set</source>
      <translation>HF_HUB_OFFLINE が設定されています</translation>
    </message>
    <message>
      <source>The download of {0} is damaged: try again.</source>
      <translation>ダウンロードした {0} が壊れています。もう一度お試しください。</translation>
    </message>
    <message>
      <source>The transcriber is damaged: run `tutor models install` to replace it.</source>
      <translation>文字起こしモデルが壊れています。`tutor models install` を実行して入れ直してください。</translation>
    </message>
    <message>
      <source>check the internet connection and try again</source>
      <translation>インターネット接続を確認して、もう一度お試しください</translation>
    </message>
    <message>
      <source>the SOCKS proxy {0} must be set as socks5://{0}</source>
      <translation>SOCKS プロキシ {0} は socks5://{0} の形で設定してください</translation>
    </message>
    <message>
      <source>the server refused it, with status {0}</source>
      <translation>サーバーに拒否されました（ステータス {0}）</translation>
    </message>
    <message>
      <source>the server's certificate is not trusted. Check the clock and any proxy</source>
      <translation>サーバーの証明書を信頼できません。時計とプロキシの設定を確かめてください</translation>
    </message>
    <message>
      <source>there is no way through the SOCKS proxy {0}</source>
      <translation>SOCKS プロキシ {0} 経由で接続できません</translation>
    </message>
    <message>
      <source>there is no way through the proxy {0}</source>
      <translation>プロキシ {0} 経由で接続できません</translation>
    </message>
    <message>
      <source>{0} does not hold {1} from {2}.</source>
      <translation>{0} に {2} の {1} がありません。</translation>
    </message>
    <message>
      <source>{0} is damaged, or is not the {1} of {2}.</source>
      <translation>{0} は壊れているか、{2} の {1} ではありません。</translation>
    </message>
    <message>
      <source>{0} is not a folder.</source>
      <translation>{0} はフォルダーではありません。</translation>
    </message>
  </context>
</TS>

<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>MicrophoneCheck</name>
    <message>
      <source>Look again</source>
      <translation>再検索</translation>
    </message>
    <message>
      <source>Microphone</source>
      <translation>マイク</translation>
    </message>
    <message>
      <source>Microphone level</source>
      <translation>マイクの音量</translation>
    </message>
    <message>
      <source>Say a few words. The bar should move as you speak.</source>
      <translation>何か話してみてください。声に合わせてバーが動きます。</translation>
    </message>
    <message>
      <source>System default</source>
      <translation>システムの既定</translation>
    </message>
    <message>
      <source>Too loud. Move back, or turn the microphone down.</source>
      <translation>音が大きすぎます。少し離れるか、マイクの音量を下げてください。</translation>
    </message>
    <message>
      <source>{name} (not connected)</source>
      <translation>{name}（未接続）</translation>
    </message>
    <message>
      <source>✓ The microphone hears you.</source>
      <translation>✓ マイクに声が届いています。</translation>
    </message>
  </context>
  <context>
    <name>ProfileForm</name>
    <message>
      <source>Another language</source>
      <translation>その他の言語</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>アラビア語</translation>
    </message>
    <message>
      <source>English</source>
      <translation>英語</translation>
    </message>
    <message>
      <source>French</source>
      <translation>フランス語</translation>
    </message>
    <message>
      <source>German</source>
      <translation>ドイツ語</translation>
    </message>
    <message>
      <source>Hindi</source>
      <translation>ヒンディー語</translation>
    </message>
    <message>
      <source>I am learning</source>
      <translation>学ぶ言語</translation>
    </message>
    <message>
      <source>Japanese</source>
      <translation>日本語</translation>
    </message>
    <message>
      <source>Korean</source>
      <translation>韓国語</translation>
    </message>
    <message>
      <source>Mandarin</source>
      <translation>中国語</translation>
    </message>
    <message>
      <source>My first language</source>
      <translation>母語</translation>
    </message>
    <message>
      <source>Portuguese</source>
      <translation>ポルトガル語</translation>
    </message>
    <message>
      <source>Russian</source>
      <translation>ロシア語</translation>
    </message>
    <message>
      <source>Spanish</source>
      <translation>スペイン語</translation>
    </message>
    <message>
      <source>Thai</source>
      <translation>タイ語</translation>
    </message>
    <message>
      <source>Vietnamese</source>
      <translation>ベトナム語</translation>
    </message>
    <message>
      <source>Your first language decides which drills and advice come first.</source>
      <translation>母語に合わせて、ドリルとアドバイスの順番が決まります。</translation>
    </message>
  </context>
  <context>
    <name>SettingsPage</name>
    <message>
      <source>A man's</source>
      <translation>男性</translation>
    </message>
    <message>
      <source>A woman's</source>
      <translation>女性</translation>
    </message>
    <message>
      <source>Download ({total:.0f} MB)</source>
      <translation>ダウンロード（{total:.0f} MB）</translation>
    </message>
    <message>
      <source>Downloads</source>
      <translation>ダウンロード</translation>
    </message>
    <message>
      <source>English is read by a woman. For a man too, download his voice.</source>
      <translation>英語は女性の音声で読み上げます。男性の音声は追加でダウンロードできます。</translation>
    </message>
    <message>
      <source>Feedback</source>
      <translation>フィードバック</translation>
    </message>
    <message>
      <source>Languages</source>
      <translation>言語</translation>
    </message>
    <message>
      <source>Lenient: flag only clear errors</source>
      <translation>やさしめ：明らかな誤りだけ指摘</translation>
    </message>
    <message>
      <source>Microphone</source>
      <translation>マイク</translation>
    </message>
    <message>
      <source>Model voice</source>
      <translation>お手本の声</translation>
    </message>
    <message>
      <source>Score Japanese pitch accent</source>
      <translation>日本語のアクセントを採点する</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>設定</translation>
    </message>
    <message>
      <source>Show romaji above Japanese</source>
      <translation>日本語の上にローマ字を表示する</translation>
    </message>
    <message>
      <source>Standard</source>
      <translation>標準</translation>
    </message>
    <message>
      <source>Stop recording when I finish speaking</source>
      <translation>話し終えたら録音を自動で止める</translation>
    </message>
    <message>
      <source>Strict: flag slight errors too</source>
      <translation>厳しめ：小さな誤りも指摘</translation>
    </message>
    <message>
      <source>Strictness</source>
      <translation>判定の厳しさ</translation>
    </message>
    <message>
      <source>Takes that are already scored keep their results.</source>
      <translation>採点済みの録音の結果は変わりません。</translation>
    </message>
    <message>
      <source>The English man's voice is installed.</source>
      <translation>英語の男性の音声はインストール済みです。</translation>
    </message>
    <message>
      <source>The English voice is installed.</source>
      <translation>英語の音声はインストール済みです。</translation>
    </message>
    <message>
      <source>The classic engine scores your takes. The neural one gives finer feedback.</source>
      <translation>従来型エンジンで採点しています。ニューラルエンジンなら、より細かく診断できます。</translation>
    </message>
    <message>
      <source>The neural engine scores your takes.</source>
      <translation>ニューラルエンジンで採点しています。</translation>
    </message>
    <message>
      <source>To hear English read aloud, download the English voice.</source>
      <translation>英語のお手本を聞くには、英語の音声をダウンロードしてください。</translation>
    </message>
  </context>
</TS>

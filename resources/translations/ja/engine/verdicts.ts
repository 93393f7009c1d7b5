<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>No speech stood out from the background. Try somewhere quieter.</source>
      <translation>周りの音にまぎれて声が聞き取れませんでした。静かな場所でお試しください。</translation>
    </message>
    <message>
      <source>No speech was heard. Check the microphone and try again.</source>
      <translation>声が聞こえませんでした。マイクを確認して、もう一度お試しください。</translation>
    </message>
    <message>
      <source>That did not sound like this text. Read it as it is shown.</source>
      <translation>この文とは違って聞こえました。表示どおりに読んでください。</translation>
    </message>
    <message>
      <source>The background is too loud to score fairly. Move closer to the microphone.</source>
      <translation>周りの音が大きく、正しく採点できません。マイクに近づいてください。</translation>
    </message>
    <message>
      <source>The room echoes, so some errors may have been missed. Move closer to the microphone.</source>
      <translation>部屋が響くため、聞き逃した誤りがあるかもしれません。マイクに近づいてください。</translation>
    </message>
    <message>
      <source>The room is noisy, so some errors may have been missed. Move closer to the microphone.</source>
      <translation>周りが騒がしいため、聞き逃した誤りがあるかもしれません。マイクに近づいてください。</translation>
    </message>
    <message>
      <source>The sound is too distorted to score fairly. Turn the microphone down.</source>
      <translation>音が割れていて、正しく採点できません。マイクの音量を下げてください。</translation>
    </message>
    <message>
      <source>This is telephone-quality sound. Use another microphone, or install the neural model.</source>
      <translation>電話なみの音質です。別のマイクを使うか、ニューラルモデルをインストールしてください。</translation>
    </message>
  </context>
</TS>

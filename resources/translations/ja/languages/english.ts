<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A word with fixed phones has no text.</source>
      <translation>発音を指定した単語につづりがありません。</translation>
    </message>
    <message>
      <source>No phones are given for {0!r}.</source>
      <translation>{0!r} の発音が指定されていません。</translation>
    </message>
    <message>
      <source>Spell {0!r} as it sounds, as in “ri-KORD”, or write “rhymes with” and a word.</source>
      <translation>{0!r} の読みを「ri-KORD」のように音のとおりにつづるか、カタカナで書くか、「rhymes with」に続けて韻を踏む単語を書いてください。</translation>
    </message>
    <message>
      <source>The reading {0!r} belongs to no word of this text.</source>
      <translation>読み {0!r} に対応する単語がこの文にありません。</translation>
    </message>
    <message>
      <source>The text has {0} word(s) and the reading {1}: write it in ARPAbet with | between words, as in G UH1 D | D EY1.</source>
      <translation>文は{0}語ですが、読みは{1}語です。G UH1 D | D EY1 のように、単語を | で区切って ARPAbet で書いてください。</translation>
    </message>
    <message>
      <source>The word that starts {0!r} is too long: the limit is {1} characters.</source>
      <translation>{0!r} で始まる単語が長すぎます。上限は{1}文字です。</translation>
    </message>
    <message>
      <source>{0!r} has more than {1} phones.</source>
      <translation>{0!r} の音素が{1}個を超えています。</translation>
    </message>
    <message>
      <source>{0!r} in the reading of {1!r} is not an ARPAbet phone: write phones with spaces between them, as in R AY1 T.</source>
      <translation>{1!r} の読みにある {0!r} は ARPAbet の音素ではありません。R AY1 T のように、音素を空白で区切って書いてください。</translation>
    </message>
    <message>
      <source>{0!r} is not in the dictionary: try a commoner word.</source>
      <translation>{0!r} は辞書にありません。もっと一般的な単語で試してください。</translation>
    </message>
    <message>
      <source>{0} characters such as {1!r} cannot be read as English: the tutor reads English and Japanese only.</source>
      <translation>{1!r} などの文字（{0}）は英語として読めません。対応しているのは英語と日本語だけです。</translation>
    </message>
    <message>
      <source>“{0}” cannot be read as Japanese. Write it in kana.</source>
      <translation>「{0}」は日本語として読めません。仮名で書いてください。</translation>
    </message>
  </context>
</TS>

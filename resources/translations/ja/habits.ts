<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>A vowel slips in after a consonant</source>
      <translation>子音のあとに母音が入る</translation>
    </message>
    <message>
      <source>A vowel slips in after a word's last consonant</source>
      <translation>語末の子音のあとに母音が入る</translation>
    </message>
    <message>
      <source>A vowel slips in between consonants</source>
      <translation>子音と子音の間に母音が入る</translation>
    </message>
    <message>
      <source>A ッ slips in before a consonant</source>
      <translation>子音の前に「ッ」が入る</translation>
    </message>
    <message>
      <source>Added vowels</source>
      <translation>余分な母音</translation>
    </message>
    <message>
      <source>Added ッ</source>
      <translation>余分な「ッ」</translation>
    </message>
    <message>
      <source>Pitch accent</source>
      <translation>アクセント</translation>
    </message>
    <message>
      <source>Short vowels are held too long</source>
      <translation>短い母音が長くなる</translation>
    </message>
    <message>
      <source>The fall in pitch is missing or misplaced</source>
      <translation>音の下がり目がない、または位置がずれる</translation>
    </message>
    <message>
      <source>The model {0} is missing or damaged; install again.</source>
      <translation>モデル {0} が見つからないか、壊れています。インストールし直してください。</translation>
    </message>
    <message>
      <source>The pitch falls in the wrong place</source>
      <translation>音の下がる位置が違う</translation>
    </message>
    <message>
      <source>The pitch falls in words that should stay flat</source>
      <translation>平板型の語で音が下がる</translation>
    </message>
    <message>
      <source>The stress falls on the wrong syllable</source>
      <translation>強勢の位置が違う</translation>
    </message>
    <message>
      <source>Vowels too long</source>
      <translation>母音が長い</translation>
    </message>
    <message>
      <source>Word stress</source>
      <translation>語の強勢</translation>
    </message>
    <message>
      <source>{0} (as in {1})</source>
      <translation>「{1}」の {0}</translation>
    </message>
    <message>
      <source>{0} (as in “{1}”)</source>
      <translation>{0}（{1} の音）</translation>
    </message>
    <message>
      <source>{0} at the end of a word</source>
      <translation>語末の {0}</translation>
    </message>
    <message>
      <source>{0} at the start of a word</source>
      <translation>語頭の {0}</translation>
    </message>
    <message>
      <source>{0} inside a word</source>
      <translation>語中の {0}</translation>
    </message>
    <message>
      <source>{0} is cut short</source>
      <translation>「{0}」が短くなる</translation>
    </message>
    <message>
      <source>{0} is left out</source>
      <translation>{0} が抜ける</translation>
    </message>
    <message>
      <source>{0} is unclear</source>
      <translation>{0} がはっきりしない</translation>
    </message>
    <message>
      <source>{0} left out</source>
      <translation>{0} が抜ける</translation>
    </message>
    <message>
      <source>{0} like {1}</source>
      <translation>{0} が {1} に近い</translation>
    </message>
    <message>
      <source>{0} sounds like {1}</source>
      <translation>{0} が {1} のように聞こえる</translation>
    </message>
    <message>
      <source>{0} too short</source>
      <translation>「{0}」が短い</translation>
    </message>
    <message>
      <source>{0} unclear</source>
      <translation>{0} が不明瞭</translation>
    </message>
    <message>
      <source>{0}, {1} times in {2}.</source>
      <translation>{0}（{2} 回中 {1} 回）</translation>
    </message>
  </context>
</TS>

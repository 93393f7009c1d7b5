<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>Messages</name>
    <message>
      <source>An extra {0} was added after {1}.</source>
      <translation>{1} のあとに余分な {0} が入りました。</translation>
    </message>
    <message>
      <source>An extra {0} was added at the start.</source>
      <translation>最初に余分な {0} が入りました。</translation>
    </message>
    <message>
      <source>It could flow more smoothly, right to the end of this word.</source>
      <translation>この単語の終わりまで、もっとなめらかに言えそうです。</translation>
    </message>
    <message>
      <source>No sound was wrong, but {0} was the least clear.</source>
      <translation>間違った音はありませんが、{0} がいちばん不明瞭でした。</translation>
    </message>
    <message>
      <source>Not heard.</source>
      <translation>聞き取れませんでした。</translation>
    </message>
    <message>
      <source>Syllable {0}</source>
      <translation>第{0}音節</translation>
    </message>
    <message>
      <source>The accent was wrong.</source>
      <translation>アクセントが違いました。</translation>
    </message>
    <message>
      <source>The beats were a little uneven.</source>
      <translation>拍の長さが少しふぞろいでした。</translation>
    </message>
    <message>
      <source>The highs and lows were not distinct.</source>
      <translation>高低がはっきりしませんでした。</translation>
    </message>
    <message>
      <source>The melody could be more natural.</source>
      <translation>メロディーをもっと自然にできそうです。</translation>
    </message>
    <message>
      <source>The melody could be more natural. Give this word the main stress.</source>
      <translation>メロディーをもっと自然にできそうです。この単語をいちばん強く言いましょう。</translation>
    </message>
    <message>
      <source>The word as a whole was a little unclear.</source>
      <translation>単語全体が少し不明瞭でした。</translation>
    </message>
    <message>
      <source>The word as a whole was unclear.</source>
      <translation>単語全体がはっきりしませんでした。</translation>
    </message>
    <message>
      <source>The words were drawn out, and this one most of all.</source>
      <translation>単語が間延びしていました。特にこの単語です。</translation>
    </message>
    <message>
      <source>There was a hint of an extra {0} after {1}.</source>
      <translation>{1} のあとに余分な {0} がかすかに聞こえました。</translation>
    </message>
    <message>
      <source>This small word stood out. Put the stress on “{0}”.</source>
      <translation>この機能語が目立ちました。「{0}」を強く言いましょう。</translation>
    </message>
    <message>
      <source>This small word was as long as an important one.</source>
      <translation>この機能語が、大事な単語と同じくらい長くなりました。</translation>
    </message>
    <message>
      <source>This word</source>
      <translation>この単語</translation>
    </message>
    <message>
      <source>You stopped for {0:.1f} s before “{1}”.</source>
      <translation>「{1}」の前で {0:.1f} 秒止まりました。</translation>
    </message>
    <message>
      <source>You stopped for {0:.1f} s inside this word.</source>
      <translation>この単語の途中で {0:.1f} 秒止まりました。</translation>
    </message>
    <message>
      <source>You stressed syllable {0}. Stress syllable {1}.</source>
      <translation>第{0}音節を強く言いました。第{1}音節を強く言いましょう。</translation>
    </message>
    <message>
      <source>Your pitch did not fall.</source>
      <translation>声が下がりませんでした。</translation>
    </message>
    <message>
      <source>Your pitch fell after {0}.</source>
      <translation>{0} のあとで声が下がりました。</translation>
    </message>
    <message>
      <source>Your voice fell at the end, as if you were telling.</source>
      <translation>文末で声が下がり、平叙文のように聞こえました。</translation>
    </message>
    <message>
      <source>Your voice rose at the end, as if you were asking.</source>
      <translation>文末で声が上がり、質問のように聞こえました。</translation>
    </message>
    <message>
      <source>Your voice stayed level. Let it move most on this word.</source>
      <translation>声が平板でした。この単語でいちばん大きく動かしましょう。</translation>
    </message>
    <message>
      <source>sound</source>
      <translation>音</translation>
    </message>
    <message>
      <source>{0} (mora {1})</source>
      <translation>{0}（{1}拍目）</translation>
    </message>
    <message>
      <source>{0} It should fall after {1}.</source>
      <translation>{0}{1} のあとで下げましょう。</translation>
    </message>
    <message>
      <source>{0} It should not fall in this word.</source>
      <translation>{0}この単語では下げません。</translation>
    </message>
    <message>
      <source>{0} after {1}</source>
      <translation>{1} のあとの {0}</translation>
    </message>
    <message>
      <source>{0} could hardly be heard.</source>
      <translation>{0} がほとんど聞こえませんでした。</translation>
    </message>
    <message>
      <source>{0} or {1}</source>
      <translation>{0} または {1}</translation>
    </message>
    <message>
      <source>{0} sounded like {1}.</source>
      <translation>{0} が {1} のように聞こえました。</translation>
    </message>
    <message>
      <source>{0} was close, but leant towards {1}.</source>
      <translation>{0} は惜しいですが、{1} 寄りでした。</translation>
    </message>
    <message>
      <source>{0} was close, but not quite clear.</source>
      <translation>{0} は惜しいですが、少し不明瞭でした。</translation>
    </message>
    <message>
      <source>{0} was left out.</source>
      <translation>{0} が抜けました。</translation>
    </message>
    <message>
      <source>{0} was long beside its neighbours.</source>
      <translation>{0} が前後に比べて長めでした。</translation>
    </message>
    <message>
      <source>{0} was short beside its neighbours.</source>
      <translation>{0} が前後に比べて短めでした。</translation>
    </message>
    <message>
      <source>{0} was too long. Keep it to one beat.</source>
      <translation>{0} が長すぎました。一拍におさめましょう。</translation>
    </message>
    <message>
      <source>{0} was too short. Give it a full beat.</source>
      <translation>{0} が短すぎました。一拍分とりましょう。</translation>
    </message>
    <message>
      <source>{0} was unclear.</source>
      <translation>{0} が不明瞭でした。</translation>
    </message>
    <message>
      <source>ッ (double consonant)</source>
      <translation>ッ（促音）</translation>
    </message>
    <message>
      <source>ー (long vowel)</source>
      <translation>ー（長音）</translation>
    </message>
  </context>
</TS>

package contest

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"botarena/bots/examples"
)

// javaPiece is a comment, a literal in quotes, a word, or any other sign.
var javaPiece = regexp.MustCompile(`//[^\r\n]*|(?s:/\*.*?(?:\*/|\z))|(?s:""".*?(?:"""|\z))|"(?:\\.|[^"\\\r\n])*"?|'(?:\\.|[^'\\\r\n])*'?|[\pL\pN_$]+|\S`)

// bareCode is a source without its comments, and with one space after each piece. It need not compile.
func bareCode(source []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), source[:min(len(source), MaxSourceBytes)])
	var code strings.Builder
	for _, piece := range javaPiece.FindAllString(string(text), -1) {
		if !strings.HasPrefix(piece, "//") && !strings.HasPrefix(piece, "/*") {
			code.WriteString(strings.ReplaceAll(piece, "\r", "") + " ")
		}
	}
	return code.String()
}

func likeness(code string) string { return shortHash(code) }

func shortHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// exampleLike is the name of the example with this likeness, if there is one.
func (r *referee) exampleLike(wanted string) string {
	if r.likenesses == nil {
		r.likenesses = map[string]string{}
		for _, example := range examples.Of(r.about.ID) {
			r.likenesses[likeness(bareCode([]byte(example.Source)))] = example.Name
		}
	}
	return r.likenesses[wanted]
}

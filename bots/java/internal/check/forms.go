package check

import (
	"slices"
	"strings"

	"botarena/bots/java/internal/diag"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// missingForms are the overloads that the JDK has and the library lacks, of methods that both have.
// A parameter is a simple name, [] for any array, or -> for a function.
var missingForms = map[string]string{
	"Point.distance": "Point2D", "Point.distanceSq": "Point2D", "Point.setLocation": "Point2D",

	"PrintStream.append": "CharSequence,int,int", "PrintStream.write": "byte[] byte[],int,int",

	"Character.codePointAt": "char[],int char[],int,int", "Character.codePointBefore": "char[],int char[],int,int",
	"Character.isISOControl": "int", "Character.isJavaIdentifierPart": "int", "Character.isJavaIdentifierStart": "int",
	"Character.toChars": "int,char[],int", "Character.toTitleCase": "int",
	"Integer.parseUnsignedInt": "CharSequence,int,int,int",
	"Long.parseLong":           "CharSequence,int,int,int", "Long.parseUnsignedLong": "CharSequence,int,int,int",
	"String.<init>": "byte[],String byte[],int,int byte[],int,int,String", "String.getBytes": "String",
	"StringBuffer.insert": "int,CharSequence,int,int", "StringBuilder.insert": "int,CharSequence,int,int",
	"IndexOutOfBoundsException.<init>": "long", "InternalError.<init>": "Throwable String,Throwable", "LinkageError.<init>": "String,Throwable",

	"BigDecimal.<init>":             "BigInteger,int,MathContext char[],MathContext char[],int,int char[],int,int,MathContext",
	"BigDecimal.divideAndRemainder": "BigDecimal,MathContext",
	"BigInteger.<init>":             "byte[] byte[],int,int int,Random int,int,Random int,byte[] int,byte[],int,int",
	"MathContext.<init>":            "String",

	"Arrays.compare":  "[],[],-> [],int,int,[],int,int [],int,int,[],int,int,->",
	"Arrays.equals":   "[],[],-> [],int,int,[],int,int [],int,int,[],int,int,->",
	"Arrays.mismatch": "[],[],-> [],int,int,[],int,int [],int,int,[],int,int,->",
	"Arrays.copyOf":   "[],int,Class", "Arrays.copyOfRange": "[],int,int,Class",
	"Arrays.parallelPrefix": "[],-> [],int,int,->", "Arrays.parallelSort": "[] [],int,int [],int,int,->",
	"BitSet.valueOf":     "byte[]",
	"Objects.checkIndex": "long,long", "Objects.checkFromToIndex": "long,long,long",
	"IntSummaryStatistics.<init>": "long,int,int,long", "LongSummaryStatistics.<init>": "long,long,long,long",
	"DoubleSummaryStatistics.<init>": "long,double,double,double",
	"Scanner.hasNext":                "Pattern", "Scanner.next": "Pattern", "Scanner.hasNextLong": "int", "Scanner.nextLong": "int",
	"Scanner.hasNextBigInteger": "int", "Scanner.nextBigInteger": "int",
	"SplittableRandom.nextFloat": "float float,float", "SplittableRandom.nextGaussian": "double,double",
	"StreamSupport.stream": "->,int,boolean",
}

// explainMissingForm reports a call that only the JDK has an overload for, if this is one.
func (s *scope) explainMissingForm(site *callSite, candidates []candidate) bool {
	m := candidates[0].method
	fits := func(form string) bool { return slices.EqualFunc(site.args, strings.Split(form, ","), s.fitsForm) }
	if !m.Owner.Library || !slices.ContainsFunc(strings.Fields(missingForms[m.Owner.Name+"."+m.Name]), fits) {
		return false
	}
	what := m.Owner.Name + "." + m.Name
	if m.Name == types.Constructor {
		what = "new " + m.Owner.Name
	}
	d := s.errorf(site.Span, "%s(%s) is not available to bots", what, s.describeArgs(site))
	d.Code, d.Hint = diag.Unavailable, listForms(candidates)
	return true
}

func (s *scope) fitsForm(arg typed.Expr, param string) bool {
	if _, isFunction := arg.(*function); isFunction {
		return param == "->"
	}
	t := arg.Type()
	if i := slices.IndexFunc(types.Primitives, func(b *types.Basic) bool { return b.Name == param }); i >= 0 {
		return types.IsPrimitive(types.Unbox(t)) && s.Subtype(types.Unbox(t), types.Primitives[i])
	}
	if isArray(t) {
		return param == "[]" || param == t.String()
	}
	class := types.ClassOf(t)
	return class != nil && slices.ContainsFunc(class.Supers(), func(super *types.Named) bool {
		return super.Class.Name == param || param == "->" && super.Class.FunctionalMethod() != nil
	})
}

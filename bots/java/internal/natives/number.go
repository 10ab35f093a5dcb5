package natives

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/shopspring/decimal"

	"botarena/bots/java/internal/vm"
)

const arithmeticException = "java.lang.ArithmeticException"

var bigDecimalClass = vm.Named("java.math.BigDecimal")

// number is the value of a BigDecimal: unscaled × 10^-scale. A game's numbers nearly always fit
// an int64, where arithmetic allocates nothing; the rest go through shopspring/decimal.
type number struct {
	small int64
	large *big.Int // nil if the unscaled value fits small; never changed
	scale int64
}

func numberOf(o *vm.Object) number {
	n := number{small: o.Prim(0).N, scale: o.Prim(1).N}
	if large := o.Ref(0); large != nil {
		n.large = large.Payload().(*big.Int)
	}
	return n
}

func fromUnscaled(unscaled *big.Int, scale int64) number {
	if unscaled.IsInt64() {
		return number{small: unscaled.Int64(), scale: scale}
	}
	return number{large: unscaled, scale: scale}
}

func fromDecimal(d decimal.Decimal) number {
	return fromUnscaled(d.Coefficient(), -int64(d.Exponent()))
}

func (n number) value(m *vm.Machine) vm.Value {
	checkScale(m, n.scale)
	o := m.New(bigDecimalClass.Get(m))
	o.SetPrim(0, vm.Long(n.small))
	o.SetPrim(1, vm.Long(n.scale))
	if n.large != nil {
		o.SetRef(0, m.NewOpaque(trimmed(n.large), n.large.BitLen()/8))
	}
	return vm.Ref(o)
}

// trimmed lets go of the room that a small result keeps from its large operands, which no weighing would see.
func trimmed(n *big.Int) *big.Int {
	const spareWords = 8
	if words := n.Bits(); cap(words) > len(words)+spareWords {
		return new(big.Int).Set(n)
	}
	return n
}

func checkScale(m *vm.Machine, scale int64) {
	if scale > math.MaxInt32 {
		m.Throw(arithmeticException, "Underflow")
	}
	if scale < -math.MaxInt32 {
		m.Throw(arithmeticException, "Overflow")
	}
}

func (n number) unscaled() *big.Int {
	if n.large != nil {
		return n.large
	}
	return big.NewInt(n.small)
}

func (n number) decimal() decimal.Decimal {
	return decimal.NewFromBigInt(n.unscaled(), int32(-n.scale))
}

func (n number) sign() int {
	if n.large != nil {
		return n.large.Sign()
	}
	return int(max(-1, min(n.small, 1)))
}

func (n number) bitLen() int64 {
	if n.large != nil {
		return int64(n.large.BitLen())
	}
	return int64(bits.Len64(magnitude(n.small)))
}

// digitBound is at least the number of digits in the unscaled value, and close to it.
func (n number) digitBound() int64 { return n.bitLen()*31/100 + 1 }

// chargeDigits pays for arithmetic on numbers of up to that many digits. Multiplying, dividing,
// printing and making a power of ten all take time that grows no faster than the square.
func chargeDigits(m *vm.Machine, digits int64) {
	digits = min(digits, 1<<34)
	m.Charge(int(10 + digits/4 + (digits/64)*(digits/64)))
	m.Reserve(int(digits))
}

var powersOfTen = [...]int64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18}

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

// product multiplies, and says whether the result is below 2^62, so that two such can be added.
func product(a, b int64) (int64, bool) {
	high, low := bits.Mul64(magnitude(a), magnitude(b))
	return a * b, high == 0 && low < 1<<62
}

// shifted is the unscaled value times 10^places, if that is small.
func (n number) shifted(places int64) (int64, bool) {
	if n.large != nil || places >= int64(len(powersOfTen)) {
		return 0, false
	}
	return product(n.small, powersOfTen[places])
}

// aligned gives both unscaled values at the greater of the two scales, if both are small.
func aligned(a, b number) (x, y int64, ok bool) {
	scale := max(a.scale, b.scale)
	x, xFits := a.shifted(scale - a.scale)
	y, yFits := b.shifted(scale - b.scale)
	return x, y, xFits && yFits
}

func chargeAligning(m *vm.Machine, a, b number) {
	chargeDigits(m, max(a.digitBound(), b.digitBound())+int64(magnitude(a.scale-b.scale)))
}

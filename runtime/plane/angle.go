package plane

import (
	"math"
	"strconv"
)

// An Angle is a bearing clockwise from north, in ten-thousandths of a degree.
type Angle int32

// Degree is the 360th part of a turn.
const Degree Angle = 10_000

const (
	quarterTurn = 90 * Degree
	fullTurn    = 360 * Degree
	radian      = float64(180*Degree) / math.Pi
)

// Degrees returns the bearing, from 0 up to 360 degrees, of any finite number of degrees.
func Degrees(degrees float64) Angle {
	return Angle(round(float64(math.Mod(degrees, 360) * float64(Degree)))).normal()
}

// Degrees returns the angle as a number of degrees.
func (a Angle) Degrees() float64 { return float64(a) / float64(Degree) }

// String is the shortest decimal that [Degrees] reads back as a.
func (a Angle) String() string { return strconv.FormatFloat(a.Degrees(), 'f', -1, 64) }

func (a Angle) normal() Angle { return (a%fullTurn + fullTurn) % fullTurn }

// sinCos sums Taylor series, as math.Sincos differs between processors.
func (a Angle) sinCos() (sin, cos float64) {
	a = a.normal()
	quarters := (a + quarterTurn/2) / quarterTurn
	sin, cos = 0, 1
	if rest := a - quarters*quarterTurn; rest != 0 {
		x := float64(rest) / radian
		square := float64(x * x)
		sin = float64(x * series(square, 1, -1./6, 1./120, -1./5040, 1./362880, -1./39916800))
		cos = series(square, 1, -1./2, 1./24, -1./720, 1./40320, -1./3628800, 1./479001600)
	}
	for range quarters {
		sin, cos = cos, -sin
	}
	return sin, cos
}

func series(x float64, coefficients ...float64) (sum float64) {
	for i := len(coefficients) - 1; i >= 0; i-- {
		sum = float64(sum*x) + coefficients[i]
	}
	return sum
}

// Direction returns the bearing of q from p, or north if q is p.
func (p Point) Direction(q Point) Angle {
	if p == q {
		return 0
	}
	east, north := math.Abs(float64(q.X-p.X)), math.Abs(float64(q.Y-p.Y))
	a := arctan(min(east, north) / max(east, north))
	if east > north {
		a = quarterTurn - a
	}
	if q.Y > p.Y {
		a = 2*quarterTurn - a
	}
	if q.X < p.X {
		a = -a
	}
	return a.normal()
}

// arctan takes a slope from 0 to 1.
func arctan(slope float64) Angle {
	var base Angle
	if slope > math.Sqrt2-1 { // the series is slow near 1, so measure from the diagonal
		base, slope = quarterTurn/2, (slope-1)/(slope+1)
	}
	sum := series(float64(slope*slope), 1, -1./3, 1./5, -1./7, 1./9, -1./11, 1./13, -1./15, 1./17)
	return base + Angle(round(float64(float64(slope*sum)*radian)))
}

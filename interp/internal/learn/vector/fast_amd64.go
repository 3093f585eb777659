package vector

import "golang.org/x/sys/cpu"

//go:noescape
func gatherFast(sum, table []float32, terms []Term)

//go:noescape
func scatterFast(table, delta []float32, terms []Term)

//go:noescape
func dotFast(a, b []float32) float32

//go:noescape
func dotsFast(into, table, delta []float32, terms []Term)

//go:noescape
func rectifyFast(a []float32)

//go:noescape
func positivesFast(into []Term, units []float32, firstRow int32) int

//go:noescape
func gateFast(into, open, w []float32, x float32)

//go:noescape
func blendFast(into, a []float32, keep, take, add float32)

//go:noescape
func adamFast(w, gradient, mean, square []float32, s *Step)

func init() {
	if cpu.X86.HasAVX2 {
		Gather, Scatter, Dot, Dots = gatherFast, scatterFast, dotFast, dotsFast
		Rectify, Positives, Gate, Blend, Adam = rectifyFast, positivesFast, gateFast, blendFast, adamFast
	}
}

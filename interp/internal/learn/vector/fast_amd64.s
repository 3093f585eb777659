#include "textflag.h"

// Each function does what its namesake in vector.go does, a block of four registers at a time.

// TERM leaves the address of a term's row in AX, and its factor in Y8.
#define TERM(term, table, rowBytes) \
	MOVLQSX      (term), AX;  \
	IMULQ        rowBytes, AX; \
	ADDQ         table, AX;   \
	VBROADCASTSS 4(term), Y8

// PRODUCTS adds a block's products to the lanes of Y0.
#define PRODUCTS(a, b, at) \
	VMOVUPS (a)(at*1), Y1;       \
	VMOVUPS 32(a)(at*1), Y2;     \
	VMOVUPS 64(a)(at*1), Y3;     \
	VMOVUPS 96(a)(at*1), Y4;     \
	VMULPS  (b)(at*1), Y1, Y1;   \
	VMULPS  32(b)(at*1), Y2, Y2; \
	VMULPS  64(b)(at*1), Y3, Y3; \
	VMULPS  96(b)(at*1), Y4, Y4; \
	VADDPS  Y2, Y1, Y1;          \
	VADDPS  Y4, Y3, Y3;          \
	VADDPS  Y3, Y1, Y1;          \
	VADDPS  Y1, Y0, Y0

// TOTAL adds up the lanes of Y0 in X0.
#define TOTAL \
	VEXTRACTF128 $1, Y0, X1; \
	VADDPS       X1, X0, X0; \
	VMOVHLPS     X0, X0, X1; \
	VADDPS       X1, X0, X0; \
	VMOVSHDUP    X0, X1;     \
	VADDSS       X1, X0, X0

// NEXT loops back to a label until an offset has reached a length.
#define NEXT(at, stride, bytes, label) \
	ADDQ $stride, at; \
	CMPQ at, bytes;   \
	JLT  label

// These do a step to each register of one block, two, or two and a tail.
#define ONE(step) step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3)
#define TWO(step) ONE(step); step(128, Y4); step(160, Y5); step(192, Y6); step(224, Y7)
#define TAILED(step) TWO(step); step(256, Y9)

#define LOAD(at, y) VMOVUPS at(DI), y
#define STORE(at, y) VMOVUPS y, at(DI)
#define LEAVE(at, y)
#define FROM_ROW(at, y) VMULPS at(AX), Y8, Y13; VADDPS Y13, y, y
#define TO_ROW(at, y) VMULPS y, Y8, Y13; VADDPS at(AX), Y13, Y13; VMOVUPS Y13, at(AX)

// PART keeps some of the vector at DI in registers through all the terms, and moves on past it.
#define PART(blocks, bytes, each, last, label) \
	blocks(LOAD);           \
	MOVQ R8, DX;            \
label:                      \
	TERM(DX, SI, CX);       \
	blocks(each);           \
	NEXT(DX, 8, R9, label); \
	blocks(last);           \
	ADDQ $bytes, DI;        \
	ADDQ $bytes, SI;        \
	SUBQ $bytes, BX;        \
	JMP  rest

// ROWS goes over a vector of CX numbers at DI, the table at SI, and R9 terms at R8.
#define ROWS(each, last) \
	TESTQ R9, R9;                         \
	JEQ   done;                           \
	LEAQ  (R8)(R9*8), R9;                 \
	SHLQ  $2, CX;                         \
	MOVQ  CX, BX;                         \
rest:                                     \
	TESTQ BX, BX;                         \
	JEQ   done;                           \
	CMPQ  BX, $256;                       \
	JLT   one;                            \
	CMPQ  BX, $288;                       \
	JEQ   tailed;                         \
	PART(TWO, 256, each, last, twos);     \
tailed:                                   \
	PART(TAILED, 288, each, last, tails); \
one:                                      \
	PART(ONE, 128, each, last, ones);     \
done:                                     \
	VZEROUPPER

// func gatherFast(sum, table []float32, terms []Term)
TEXT ·gatherFast(SB), NOSPLIT, $0-72
	MOVQ sum_base+0(FP), DI
	MOVQ sum_len+8(FP), CX
	MOVQ table_base+24(FP), SI
	MOVQ terms_base+48(FP), R8
	MOVQ terms_len+56(FP), R9
	ROWS(FROM_ROW, STORE)
	RET

// func scatterFast(table, delta []float32, terms []Term)
TEXT ·scatterFast(SB), NOSPLIT, $0-72
	MOVQ table_base+0(FP), SI
	MOVQ delta_base+24(FP), DI
	MOVQ delta_len+32(FP), CX
	MOVQ terms_base+48(FP), R8
	MOVQ terms_len+56(FP), R9
	ROWS(TO_ROW, LEAVE)
	RET

// func dotFast(a, b []float32) float32
TEXT ·dotFast(SB), NOSPLIT, $0-52
	MOVQ   a_base+0(FP), DI
	MOVQ   a_len+8(FP), CX
	MOVQ   b_base+24(FP), SI
	SHLQ   $2, CX
	XORQ   BX, BX
	VXORPS Y0, Y0, Y0

block:
	PRODUCTS(DI, SI, BX)
	NEXT(BX, 128, CX, block)
	TOTAL
	VMOVSS X0, ret+48(FP)
	VZEROUPPER
	RET

// func dotsFast(into, table, delta []float32, terms []Term)
TEXT ·dotsFast(SB), NOSPLIT, $0-96
	MOVQ  into_base+0(FP), R8
	MOVQ  table_base+24(FP), DI
	MOVQ  delta_base+48(FP), SI
	MOVQ  delta_len+56(FP), CX
	MOVQ  terms_base+72(FP), DX
	MOVQ  terms_len+80(FP), R9
	TESTQ R9, R9
	JEQ   done
	LEAQ  (DX)(R9*8), R9
	SHLQ  $2, CX
	MOVQ  CX, R10
	ANDQ  $-128, R10 // the bytes in whole blocks

term:
	TERM(DX, DI, CX)
	XORQ   BX, BX
	VXORPS Y0, Y0, Y0

block:
	PRODUCTS(AX, SI, BX)
	NEXT(BX, 128, R10, block)
	CMPQ    BX, CX
	JEQ     total
	VMOVUPS (AX)(BX*1), Y1
	VMULPS  (SI)(BX*1), Y1, Y1
	VADDPS  Y1, Y0, Y0

total:
	TOTAL
	MOVLQSX (DX), AX
	VADDSS  (R8)(AX*4), X0, X0
	VMOVSS  X0, (R8)(AX*4)
	NEXT(DX, 8, R9, term)
	VZEROUPPER

done:
	RET

// func rectifyFast(a []float32)
TEXT ·rectifyFast(SB), NOSPLIT, $0-24
	MOVQ   a_base+0(FP), DI
	MOVQ   a_len+8(FP), CX
	XORQ   BX, BX
	VXORPS Y0, Y0, Y0

lanes:
	VMOVUPS (DI)(BX*4), Y1
	VMAXPS  Y0, Y1, Y1
	VMOVUPS Y1, (DI)(BX*4)
	NEXT(BX, 8, CX, lanes)
	VZEROUPPER
	RET

// SIGNS shifts into AX a bit for each of eight units that is positive.
#define SIGNS(at) \
	VCMPPS    $1, at(SI), Y0, Y1; \
	VMOVMSKPS Y1, BX;             \
	SHLL      $8, AX;             \
	ORL       BX, AX

// func positivesFast(into []Term, units []float32, firstRow int32) int
TEXT ·positivesFast(SB), NOSPLIT, $0-64
	MOVQ   into_base+0(FP), DI
	MOVQ   units_base+24(FP), SI
	MOVQ   units_len+32(FP), CX
	MOVL   firstRow+48(FP), R8
	LEAQ   (SI)(CX*4), CX
	XORQ   DX, DX
	VXORPS Y0, Y0, Y0

block:
	SIGNS(96)
	SIGNS(64)
	SIGNS(32)
	SIGNS(0)
	JEQ next

unit:
	BSFL AX, BX
	MOVL (SI)(BX*4), R9
	ADDL R8, BX
	MOVL BX, (DI)(DX*8)
	MOVL R9, 4(DI)(DX*8)
	INCQ DX
	LEAL -1(AX), BX
	ANDL BX, AX
	JNE  unit

next:
	ADDL $32, R8
	NEXT(SI, 128, CX, block)
	MOVQ DX, ret+56(FP)
	VZEROUPPER
	RET

// func gateFast(into, open, w []float32, x float32)
TEXT ·gateFast(SB), NOSPLIT, $0-76
	MOVQ         into_base+0(FP), DI
	MOVQ         into_len+8(FP), CX
	MOVQ         open_base+24(FP), DX
	MOVQ         w_base+48(FP), SI
	VBROADCASTSS x+72(FP), Y8
	XORQ         BX, BX
	VXORPS       Y0, Y0, Y0

lanes:
	VCMPPS  $1, (DX)(BX*4), Y0, Y1 // 0 < open
	VMULPS  (SI)(BX*4), Y8, Y2
	VANDPS  Y1, Y2, Y2
	VMOVUPS Y2, (DI)(BX*4)
	NEXT(BX, 8, CX, lanes)
	VZEROUPPER
	RET

// func blendFast(into, a []float32, keep, take, add float32)
TEXT ·blendFast(SB), NOSPLIT, $0-60
	MOVQ         into_base+0(FP), DI
	MOVQ         into_len+8(FP), CX
	MOVQ         a_base+24(FP), SI
	VBROADCASTSS keep+48(FP), Y8
	VBROADCASTSS take+52(FP), Y9
	VBROADCASTSS add+56(FP), Y10
	XORQ         BX, BX

lanes:
	VMULPS  (DI)(BX*4), Y8, Y0
	VMULPS  (SI)(BX*4), Y9, Y1
	VADDPS  Y1, Y0, Y0
	VADDPS  Y10, Y0, Y0
	VMOVUPS Y0, (DI)(BX*4)
	NEXT(BX, 8, CX, lanes)
	VZEROUPPER
	RET

// func adamFast(w, gradient, mean, square []float32, s *Step)
TEXT ·adamFast(SB), NOSPLIT, $0-104
	MOVQ         w_base+0(FP), DI
	MOVQ         gradient_base+24(FP), SI
	MOVQ         gradient_len+32(FP), CX
	MOVQ         mean_base+48(FP), R8
	MOVQ         square_base+72(FP), R9
	MOVQ         s+96(FP), AX
	VBROADCASTSS (AX), Y8
	VBROADCASTSS 4(AX), Y9
	VBROADCASTSS 8(AX), Y10
	VBROADCASTSS 12(AX), Y11
	VBROADCASTSS 16(AX), Y12
	VBROADCASTSS 20(AX), Y13
	VBROADCASTSS 24(AX), Y7
	XORQ         BX, BX

lanes:
	VMOVUPS (SI)(BX*4), Y0
	VMULPS  (R8)(BX*4), Y8, Y1
	VMULPS  Y0, Y10, Y2
	VADDPS  Y2, Y1, Y1
	VMOVUPS Y1, (R8)(BX*4)
	VMULPS  (R9)(BX*4), Y9, Y3
	VMULPS  Y0, Y0, Y0
	VMULPS  Y0, Y11, Y0
	VADDPS  Y0, Y3, Y3
	VMOVUPS Y3, (R9)(BX*4)
	VSQRTPS Y3, Y3
	VADDPS  Y13, Y3, Y3
	VMULPS  Y1, Y12, Y1
	VDIVPS  Y3, Y1, Y1
	VMOVUPS (DI)(BX*4), Y2
	VSUBPS  Y1, Y2, Y2
	VMOVUPS Y2, (DI)(BX*4)
	VMOVUPS Y7, (SI)(BX*4)
	NEXT(BX, 8, CX, lanes)
	VZEROUPPER
	RET

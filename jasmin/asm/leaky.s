	.att_syntax
	.text
	.p2align	5
	.global	leaky_overrun
	.global	leaky_stack
	.global	leaky_speculation
	.global	leaky_popcnt
	.global	leaky_division
	.global	leaky_index
	.global	leaky_branch
	.type	leaky_overrun, %function
leaky_overrun:
	lfence
	movq	$0, %rax
	movq	32(%rsi), %rax
	movq	%rax, (%rdi)
	ret
	.type	leaky_stack, %function
leaky_stack:
	movq	%rsp, %r10
	leaq	-32(%rsp), %rsp
	andq	$-8, %rsp
	lfence
	movq	$0, %rax
	movq	(%rsi), %rax
	movq	%rax, (%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 8(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 16(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 24(%rsp)
	movq	(%rsp), %rax
	movq	%rax, (%rdi)
	movq	8(%rsp), %rax
	movq	%rax, 8(%rdi)
	movq	16(%rsp), %rax
	movq	%rax, 16(%rdi)
	movq	24(%rsp), %rax
	movq	%rax, 24(%rdi)
	movq	%r10, %rsp
	ret
	.type	leaky_speculation, %function
leaky_speculation:
	movq	(%rsi), %rax
	movq	%rax, (%rdi)
	ret
	.type	leaky_popcnt, %function
leaky_popcnt:
	lfence
	movq	$0, %rax
	movq	(%rsi), %rax
	popcnt	%rax, %rax
	movq	%rax, (%rdi)
	ret
	.type	leaky_division, %function
leaky_division:
	lfence
	movq	$0, %rax
	movq	(%rsi), %rax
	movq	$3329, %rcx
	xorl	%edx, %edx
	divq	%rcx
	movq	%rax, (%rdi)
	ret
	.type	leaky_index, %function
leaky_index:
	lfence
	movq	$0, %rax
	movq	(%rsi), %rax
	andq	$3, %rax
	movq	(%rsi,%rax,8), %rax
	movq	%rax, (%rdi)
	ret
	.type	leaky_branch, %function
leaky_branch:
	lfence
	movq	$0, %rax
	movq	(%rsi), %rax
	movq	%rax, (%rdi)
	cmpq	$1000, %rax
	jnb 	Lleaky_branch$1
	movq	%rax, 8(%rdi)
Lleaky_branch$1:
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits

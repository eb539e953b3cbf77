"""The functions that the language, the standard library and the linker call although the program never names them."""

_FREE = (
    "operator main begin end rbegin rend size empty data get swap iter_swap iter_move hash_value make_error_code"
    " make_error_condition strong_order weak_order partial_order format_as from_stream identity_element"
    # std::complex and std::valarray call these for their elements.
    " abs fabs sqrt exp log log10 pow sin cos tan sinh cosh tanh asin acos atan atan2 hypot floor ceil"
    " isnan isinf isfinite copysign signbit conj real imag norm arg polar"
)
_C_LIBRARY = (
    "malloc calloc realloc free aligned_alloc posix_memalign memalign memcpy memmove memset memcmp memchr strlen strcmp"
    " rand abort exit read write time clock puts putchar getchar putc getc ungetc fwrite fread fflush"
)
_MEMBERS = (
    # Ranges, tuples, container adaptors and inserters call these.
    "operator begin end cbegin cend rbegin rend size empty data get swap front back push_back push_front pop_back"
    " pop_front emplace emplace_back emplace_hint insert erase append_range insert_range clear reserve capacity"
    " max_size get_allocator base"
    # Random engines, seed sequences, clocks, locks and formatters must have these.
    " min max seed discard generate param now lock unlock parse format"
    # Allocators and pointers must have these.
    " allocate allocate_at_least deallocate construct destroy select_on_container_copy_construction pointer_to"
    " to_address reset release"
    # Character traits must have these.
    " eq lt compare length find move copy assign eof not_eof to_char_type to_int_type eq_int_type"
    # The compiler calls these for a coroutine.
    " initial_suspend final_suspend return_void return_value yield_value unhandled_exception"
    # These override a virtual function of the standard library, with or without saying so.
    " what name message equivalent default_error_condition overflow underflow uflow pbackfail sync xsputn xsgetn"
    " seekoff seekpos setbuf showmanyc imbue"
    # The policies of __gnu_pbds must have these.
    " node_begin node_end is_resize_needed is_grow_needed get_new_size e_pos"
)
_MEMBER_STARTS = (
    *("_M_", "_S_", "__", "do_", "await_", "get_return_object", "try_lock", "lock_", "unlock_"),
    *("notify_", "get_nearest_"),
)
_FREE_NAMES, _C_NAMES, _MEMBER_NAMES = (frozenset(names.split()) for names in (_FREE, _C_LIBRARY, _MEMBERS))
# The AtCoder Library calls these on a modint.
ATCODER_MEMBERS = frozenset(("mod", "val", "inv", "pow", "raw"))


def is_called_unnamed(function: str, is_plain_global: bool) -> bool:
    """Whether the function may be called without being named, as one that replaces the C library's is."""
    return function in _FREE_NAMES or function.startswith("__") or (is_plain_global and function in _C_NAMES)


def is_member_called_unnamed(function: str) -> bool:
    return function in _MEMBER_NAMES or function.startswith(_MEMBER_STARTS)

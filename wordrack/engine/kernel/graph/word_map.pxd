cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64

cdef i64 _stride(i64 length) noexcept nogil


@cython.final
cdef class WordMap:
    cdef list _memory
    cdef i64* numbers
    cdef i64* tile_keys
    cdef i64* slots
    cdef i64* completions
    cdef i64* _words

    @cython.locals(slot=i64)
    cdef bint _has_free_slot(self, i64 length) noexcept nogil
    cdef i64 first_probe(self, i64 length, i64 signature) noexcept nogil
    @cython.locals(fits=i64)
    cdef i64 find_word(
        self, i64 length, i64 signature, i64 index, i64* fitting, i64 start
    ) noexcept nogil
    cdef i64 next_probe(self, i64 length, i64 index) noexcept nogil
    cdef i64 letter(self, i64 index, i64 position) noexcept nogil
    @cython.locals(start=i64, end=i64)
    cpdef add_words(self, bytes text)
    @cython.locals(signature=i64, letter=i64)
    cdef void _add_word(self, bytes text, i64 start, i64 length) noexcept
    cdef inline i64 _word_index(self, i64 length, i64 slot) noexcept nogil
    cdef inline i64 _fingerprint(self, i64 signature) noexcept nogil

cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64


@cython.final
cdef class Graph:
    cdef object _numbers
    cdef i64 _first_node, _filter_mask, root
    cdef i64* keys
    cdef i64* nodes

    cdef bint _is_sound(self, i64 length) noexcept nogil
    cdef bint may_spell(self, i64 signature) noexcept nogil

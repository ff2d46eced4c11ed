cimport cython
from wordrack.engine.kernel cimport native
from wordrack.engine.kernel.native cimport i64


@cython.final
cdef class Builder:
    cdef list _words
    cdef i64 _filter_length
    cdef object _numbers
    cdef dict _rows, _prefixes

    @cython.locals(word=bytes, character=cython.uchar, signature=i64)
    cdef _fill_filter(self)
    @cython.locals(one=cython.ulonglong, pair=cython.ulonglong)
    cdef _add_signature(self, bits, i64 signature)
    @cython.locals(node=i64, start=i64)
    cdef i64 _root(self, list strings, bint forward, report, i64 percent, i64 share) except -1
    @cython.locals(first=bytes, node=i64, onward=i64)
    cdef i64 _node(self, list strings, i64 start, i64 stop, i64 depth, bint forward) except -1
    cdef i64 _letter(self, bytes string, i64 depth) except -1
    cdef i64 _group_end(self, list strings, i64 start, i64 stop, i64 depth) except -1
    cdef i64 _store(self, list row) except -1

"""Booklet markup in, positioned shapes out.

    <h1> <h2>                     a ruled heading, a small one
    <p>                           prose, with <b> inside; size, color (a palette name), align
    <ul> <ol> <li>                lists; <ol start="4">
    <note title="" color="">      blocks in a framed box
    <stop title="">               blocks in the hazard-striped warning that opens a hidden part
    <columns widths="2 1">        blocks balanced over two columns, or one <col> for each width
    <table cols="1 3 1r" size="" pad="">   shares of the width, with c or r to align; <tr>, <th>, <td>;
                                  <tr rule="no"> joins a row to the next; <td span="2">;
                                  a cell may hold <boxes n="6"/> or a <figure>
    <figure name="" align=""/>    a picture handed to the template, at its own size or shrunk to the width
    <space height=""/> <break/>   a gap, a new page

A table runs over pages and repeats its header; a heading stays with what follows it.
"""

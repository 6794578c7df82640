# Draws speed.svg from the tables that benchmark.sh has left in the current folder.
set terminal svg size 720,330 dynamic font 'sans-serif,14' background 'white'
set output 'speed.svg'
set datafile separator ','
set ylabel 'seconds per puzzle'
set logscale y
set format y '10^{%T}'
set yrange [1e-6:1]
set xrange [-0.55:4.55]
set grid ytics linecolor rgb '#cccccc'
set key top left Left reverse samplen 2
set style data histograms
set style histogram clustered gap 1
set style fill solid border rgb '#1c2430'

# The time of a contender on each set; the better one, where the name fits two.
times(name) = "< awk -F, '$2 ~ /^".name."/ && (!($1 in t) || $5 < t[$1]) { if (!($1 in t)) s[n++] = $1; t[$1] = $5 } END { for (i = 0; i < n; i++) print s[i] \",\" t[s[i]] }' small.csv large.csv"
plot times('textbook') using 2:xtic(1) title 'textbook SAT' linecolor rgb '#ffffff', \
     times('gecode') using 2 title 'Gecode' linecolor rgb '#c9ced5', \
     times('sat') using 2 title 'puzzlesat: sat' linecolor rgb '#e69f00', \
     times('native') using 2 title 'puzzlesat: native' linecolor rgb '#0b5cad'

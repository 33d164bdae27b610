## /host, and what hosts do

